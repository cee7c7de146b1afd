# The fifteen conditions, and those of the core rules. The fields are in engine/rules/fifth/natures.py
# and ../conditions.yaml. A row with the id of one of the world's conditions takes its place.
# Exhaustion is a body's fatigue, and so has no row.
blinded:
  {grants: {blind: 1}, disadvantage: attack, advantage: attacked, about: "It cannot see."}
charmed: {knacks: charmed, about: "It cannot attack or harm whoever charmed it."}
deafened: {grants: {listen: -6}, about: "It cannot hear."}
frightened:
  {disadvantage: [attack, check], knacks: afraid, about: "It will not go nearer to what it fears."}
grappled:
  {passing: true, grants: {rooted: 1}, disadvantage: attack, provided: not my holder,
   about: "It attacks only its grappler freely. Breaking free takes an action."}
incapacitated:
  {grants: {helpless: 1}, disadvantage: initiative, about: "It takes no action, and loses its concentration."}
invisible:
  {knacks: invisible, advantage: initiative, about: "Its steps still give its place away."}
paralyzed:
  {grants: {helpless: 1, rooted: 1}, advantage: attacked, fails: [strength save, dexterity save],
   knacks: defenceless, about: "Awake, and unable to stir."}
petrified:
  {grants: {helpless: 1, rooted: 1}, advantage: attacked, fails: [strength save, dexterity save],
   resists: all, immune: poisoned, about: "Turned to stone. A night at an inn buys a cure."}
poisoned: {disadvantage: [attack, check], about: "Sick and unsteady."}
prone:
  {passing: true, disadvantage: [attack, attacked from afar], advantage: attacked from beside,
   about: "It stands up as its turn starts, for half of its speed."}
restrained:
  {grants: {rooted: 1}, disadvantage: [attack, dexterity save], advantage: attacked, about: "Held fast."}
stunned:
  {grants: {helpless: 1}, advantage: attacked, fails: [strength save, dexterity save], about: "Reeling."}
unconscious: &senseless
  {grants: {helpless: 1, blind: 1}, advantage: [attacked], disadvantage: attacked from afar,
   fails: [strength save, dexterity save], knacks: defenceless, about: "Out cold, and on the ground."}

# These three are the Unconscious condition, each with its own way out.
asleep: {<<: *senseless, about: "Unconscious until it takes damage."}
dying: {<<: *senseless, about: "At 0 hit points, and making a death save each round. Any healing ends it."}
stable: {<<: *senseless, about: "At 0 hit points, but out of danger. It wakes in 1d4 hours, or when healed."}

defending:
  {name: dodging, passing: true, untold: true, disadvantage: attacked, advantage: dexterity save,
   about: "The Dodge action, until its next turn."}
disengaged: {passing: true, untold: true, grants: {nimble: 1}, about: "It provokes no attacks this turn."}
hidden:
  {passing: true, knacks: invisible, spent_by: [attack, cast], about: "Unseen until it attacks or casts."}
distracted:
  {passing: true, advantage: attacked, spent_by: attacked, about: "The next attack on it has advantage."}
sapped:
  {passing: true, disadvantage: attack, spent_by: attack, about: "Its next attack has disadvantage."}
steadied: {passing: true, advantage: attack, spent_by: attack, about: "Its next attack has advantage."}
hobbled: {passing: true, grants: {speed: -3}, about: "Its legs drag."}
slowed: {passing: true, grants: {slowed: 1}, about: "Every step drags."}
rattled: {passing: true, grants: {off_guard: 1}, about: "It can take no reaction."}
sustaining: {untold: true, about: "It is keeping up a spell that it can use again."}
burning: {passing: true, hurts: 1d4, every: 6, kind: fire, about: "On fire, until it rolls on the ground or the fight ends."}
blessed: {spell: true, adds: {attack: 1d4, save: 1d4}, about: "Something is on its side."}

# The world's other conditions, which traps, potions and hazards give.
surprised: {passing: true, untold: true, grants: {off_guard: 1}, disadvantage: initiative, about: "Caught unready."}
held:
  {grants: {helpless: 1}, advantage: attacked, fails: [strength save, dexterity save], knacks: defenceless,
   about: "Paralyzed."}
webbed:
  {passing: true, grants: {rooted: 1}, disadvantage: [attack, dexterity save], advantage: attacked,
   about: "Restrained. Breaking free takes an action."}
chilled: {disadvantage: [strength check, dexterity check], about: "Wet through and shivering."}
mighty: {grants: {carry: 30}, advantage: [strength check, strength save], about: "An ox's strength."}
fireproof: {resists: fire, about: "Heat is only a rumour."}
dazed: {passing: true, untold: true, grants: {off_guard: 1}, disadvantage: [attack, check], about: "Coughing and reeling."}
off_balance: {name: off balance, passing: true, untold: true, grants: {off_guard: 1}, about: "Thrashing in the water."}
