# Conditions that only monsters give. The fields are in engine/rules/fifth/natures.py. What one does
# each round, and how it is escaped, are on the rider that gives it, in bestiary.yaml.

# Holds
swallowed: {passing: true, knacks: sheltered, about: "Inside it, and beyond anyone else's reach."}
engulfed: {passing: true, knacks: [sheltered, no spells], about: "Hanging in jelly, unable to speak."}
roasting: {passing: true, about: "The gullet is as hot as a forge."}
clung to: {passing: true, about: "Something has fastened on. Pulling it off takes an action."}
glued: {passing: true, disadvantage: [athletics, acrobatics], about: "Struggling only spreads the glue."}
winded: {passing: true, knacks: no spells, about: "The air is torn from its mouth."}
icebound: {passing: true, grants: {rooted: 1}, about: "Frozen to the spot."}
spirited away:
  {passing: true, grants: {helpless: 1, rooted: 1}, knacks: sheltered,
   about: "Somewhere else, harmless and empty, for a moment."}

# Wounds and curses
gashed: {passing: true, about: "The wound keeps bleeding. Binding it takes an action."}
festering: {knacks: no healing, about: "No healing takes while the poison lasts."}
accursed: {about: "A monster's curse is on it."}
rotting: {knacks: no healing, about: "Its flesh dries and crumbles, and will not heal."}
rusted: {grants: {armour: -1}, about: "Its armour is flaking."}

# Hindrances
pestered: {passing: true, disadvantage: concentration, about: "Insects fill its ears and eyes."}
mobbed: {passing: true, disadvantage: [attack, check], about: "It cannot think for the din."}
bewildered: {passing: true, knacks: idle, about: "Lost among the voices."}
unguarded: {passing: true, grants: {armour: -2}, about: "Too busy coughing to keep its guard up."}
gagging:
  {passing: true, grants: {off_guard: 1}, knacks: action or bonus, about: "Doubled over by the stink."}
leaden:
  {passing: true, grants: {slowed: 1, off_guard: 1}, knacks: action or bonus,
   about: "The air is like treacle."}
numbed:
  {passing: true, grants: {speed: -3, off_guard: 1}, knacks: no bonus action,
   about: "Cold to the marrow."}
giggling: {passing: true, adds: {attack: -1d6, check: -1d6}, about: "It cannot keep a straight face."}
in stitches: {passing: true, adds: {attack: -1d8, check: -1d8}, about: "It can hardly stand for laughing."}
# The breath of a gold dragon, from the youngest to the oldest.
faint:
  {passing: true, disadvantage: &strength [strength attack, strength check, strength save],
   adds: {damage: -1d4}, about: "Its arms tremble."}
feeble: {passing: true, disadvantage: *strength, adds: {damage: -1d6}, about: "Its weapon weighs double."}
strengthless:
  {passing: true, disadvantage: *strength, adds: {damage: -1d10}, about: "It can barely lift a hand."}

# Boons
roused: {passing: true, advantage: attack, about: "A war cry rings in its ears."}
rallied: {passing: true, untold: true, advantage: [attack, save], about: "Its captain is close by."}
spurred: {passing: true, knacks: extra action, about: "It has time for one more blow."}
shimmering: {passing: true, grants: {armour: 2}, about: "A skin of light turns blows."}
winked out: {passing: true, knacks: invisible, spent_by: attack, about: "Dark and unseen until it attacks."}
