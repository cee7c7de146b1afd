# Monsters' traits. The fields are in engine/rules/fifth/creatures.py and natures.py. Where the
# figures differ between creatures, a number or the creature's name follows the trait's.
# Flying, swimming and senses come from the stat block, and Legendary Resistance is a number there.

# Advantage and disadvantage
pack tactics: {advantage: attack, provided: beset, about: "It is deadlier with a friend beside its prey."}
blood frenzy: {advantage: attack, provided: hurt, about: "The wounded drive it wild."}
bloodied frenzy: {advantage: [attack, save], provided: i am bloodied, about: "Pain spurs it on."}
bloodied fury: {advantage: attack, provided: i am bloodied, about: "Wounds only anger it."}
blurred form: {disadvantage: attacked, about: "Its outline swims."}
light sensitivity: {disadvantage: attack, provided: i am in bright light, about: "Bright light spoils its aim."}
sunlight sensitivity: {disadvantage: [attack, check], provided: i am in sunlight, about: "The sun dazzles it."}
sunlight weakness:
  {disadvantage: [attack, check, save], provided: i am in sunlight, about: "It withers in the sun."}
magic resistance: {advantage: save against magic, about: "Spells slide off it."}
greater magic resistance:
  {adds: {save against magic: 50},
   about: "It passes every save against magic. The GM should have spell attacks miss it too."}
aura of authority:
  {advantage: [attack, save], about: "It and its friends within 10 feet fight with advantage.",
   deed: {time: free, trigger: starts, aim: friend, range: 10, targets: 8,
          does: {condition: rallied, until: start of my turn}}}

# Bodies
acid absorption: {absorbs: acid, about: "Acid mends it."}
fire absorption: {absorbs: fire, about: "Fire mends it."}
lightning absorption: {absorbs: lightning, about: "Lightning mends it."}
regeneration 5: {grants: {regenerates: 5}, stopped_by: [acid, fire], about: "It knits together unless seared."}
regeneration 10: {grants: {regenerates: 10}, about: "Its wounds close as you watch."}
regeneration 15: {grants: {regenerates: 15}, stopped_by: [acid, fire], about: "It knits together unless seared."}
evasion: {knacks: evasion, about: "It is never quite where the blast is."}
invisibility: {knacks: invisible, about: "There is nothing to see."}
swarm: {knacks: no healing, about: "It is many small bodies, and the dead ones stay dead."}
undead fortitude: {knacks: undead fortitude, about: "It may get up from a killing blow."}
reflective carapace:
  {knacks: shielded,
   about: "Magic missiles glance off. So do aimed spells, 1 in 6 back at the caster, by the GM's ruling."}
illumination: {glows: blaze, about: "It sheds its own light."}
illumination (fire elemental): {glows: brazier, about: "It lights the room like a bonfire."}
illumination (will-o'-wisp): {glows: torch, about: "It shines like a lantern with no bearer."}

# Moving and breathing
agile: {grants: {nimble: 1}, about: "It darts out of reach."}
flyby: {grants: {nimble: 1}, about: "It strikes on the wing, and is gone."}
incorporeal movement: {grants: {incorporeal: 1}, about: "It drifts through flesh and doors."}
spider climb: {grants: {climb_speed: 9}, about: "Walls and ceilings are floors to it."}
web walker: {immune: webbed, about: "Webs do not hold it, and tell it who is in them."}
amphibious: {grants: {gills: 1, aquatic: 1}, about: "Air and water are alike to it."}
limited amphibiousness: {grants: {gills: 1, aquatic: 1}, about: "It can leave the water for four hours."}
water breathing: {grants: {gills: 1, aquatic: 1}, about: "It cannot live long out of water."}
hold breath: {grants: {breathless: 1, aquatic: 1}, about: "One breath outlasts any fight."}

# What happens unasked
barbed hide:
  {about: "Holding it hurts as much as being held.",
   deed: {time: free, trigger: starts, reach: 5, needs: in my grip or my holder,
          does: {damage: 1d10, kind: piercing}}}
corrosive form (black pudding):
  {about: "It splashes whoever strikes it, and eats plain weapons.",
   deed: {time: free, trigger: melee hit, does: {damage: 1d8, kind: acid}, leaves: "the weapon corroding"}}
death burst (dust mephit):
  {about: "It dies in a blast of grit.",
   deed: {time: free, trigger: death, save: dexterity, dc: 10, area: emanation, size: 5, halves: true,
          does: {damage: 2d4, kind: bludgeoning}}}
death burst (ice mephit):
  {about: "It dies in a spray of splinters.",
   deed: {time: free, trigger: death, save: constitution, dc: 10, area: emanation, size: 5, halves: true,
          does: {damage: 2d4, kind: cold}}}
death burst (magma mephit):
  {about: "It dies in a splash of lava.",
   deed: {time: free, trigger: death, save: dexterity, dc: 11, area: emanation, size: 5, halves: true,
          does: {damage: 2d6, kind: fire}}}
death burst (magmin):
  {about: "It dies like a bursting kiln.",
   deed: {time: free, trigger: death, save: dexterity, dc: 11, area: emanation, size: 10, halves: true,
          does: {damage: 2d6, kind: fire}}}
death burst (steam mephit):
  {about: "It dies in a scalding puff.",
   deed: {time: free, trigger: death, save: dexterity, dc: 10, area: emanation, size: 5, halves: true,
          does: {damage: 2d4, kind: fire}}}
death throes:
  {about: "Its death is a firestorm.",
   deed: {time: free, trigger: death, save: dexterity, dc: 20, area: emanation, size: 30, halves: true,
          does: [{damage: 9d6, kind: fire}, {damage: 9d6, kind: force}]}}
fear aura:
  {about: "Courage fails near it.",
   deed: {time: free, trigger: aura, save: wisdom, dc: 21, range: 20,
          does: {condition: frightened, until: start of its turn}}}
vile appearance:
  {about: "Its true face is hard to bear.",
   deed: {time: free, trigger: aura, save: wisdom, dc: 11, range: 30, needs: beast or humanoid,
          does: {condition: frightened, until: start of its turn}}}
gibbering:
  {about: "Its babble scatters the wits.",
   deed: {time: free, trigger: aura, save: wisdom, dc: 10, range: 20,
          does: {condition: bewildered, until: start of its turn},
          leaves: "the even chance that the victim wanders or lashes out instead"}}
stench (ghast):
  {about: "It reeks of the grave.",
   deed: {time: free, trigger: aura, save: constitution, dc: 10, range: 5,
          does: {condition: poisoned, until: start of its turn}}}
stench (hezrou):
  {about: "It reeks like a drained marsh.",
   deed: {time: free, trigger: aura, save: constitution, dc: 16, range: 10,
          does: {condition: poisoned, until: start of its turn}}}
fire aura (azer sentinel):
  {about: "It scorches foes who stand close.",
   deed: {time: free, trigger: ends, area: emanation, size: 5, spares: true, does: {damage: 1d10, kind: fire}}}
fire aura (balor):
  {about: "It is wrapped in flame.",
   deed: {time: free, trigger: ends, area: emanation, size: 5, does: {damage: 3d8, kind: fire}}}
fire aura (fire elemental):
  {about: "All that is near it catches light.",
   deed: {time: free, trigger: ends, area: emanation, size: 10,
          does: [{damage: 1d10, kind: fire}, {condition: burning, lasts: 1 minute}]}}
fire aura (salamander):
  {about: "It scorches foes who stand close.",
   deed: {time: free, trigger: ends, area: emanation, size: 5, spares: true, does: {damage: 2d6, kind: fire}}}
heat aura:
  {about: "Its plates glow like a stove.",
   deed: {time: free, trigger: ends, area: emanation, size: 5, does: {damage: 3d10, kind: fire}}}
water susceptibility:
  {about: "Water quenches it.",
   deed: {time: free, trigger: ends, aim: self, needs: i am in water, does: {damage: 1d6, kind: cold},
          leaves: "as much again for each step waded, or gallon thrown"}}
vampire weakness:
  {disadvantage: [attack, check], provided: i am in sunlight,
   about: "The sun burns it. Thresholds, running water and stakes are for the GM.",
   deed: {time: free, trigger: starts, aim: self, needs: i am in sunlight, does: {damage: 20, kind: radiant}}}

# The GM's
abduct: {ruling: true, about: "Dragging a captive does not slow it."}
aberrant ground: {ruling: true, about: "The ground within 10 feet is doughy and slow going."}
adhesive: {ruling: true, about: "Whoever touches its disguise sticks fast (escape DC 13)."}
air form: {ruling: true, about: "It blows through cracks, and shares a foe's space."}
amorphous: {ruling: true, about: "It pours through an inch-wide gap."}
aversion to fire: {ruling: true, about: "A burn gives it disadvantage for a round."}
beast of burden: {ruling: true, about: "It carries as much as a larger beast."}
berserk: {ruling: true, about: "Once bloodied, it runs amok on a 6 each turn."}
bound: {ruling: true, about: "It obeys an amulet, and takes half of the wearer's wounds."}
celestial restoration: {ruling: true, about: "Slain, it lives again in 1d6 days."}
compression: {ruling: true, about: "It squeezes through an inch-wide gap."}
confer fire resistance: {ruling: true, about: "Its rider resists fire."}
corrosive form: {ruling: true, about: "Each plain weapon that strikes it is the worse by 1."}
demonic restoration: {ruling: true, about: "Slain elsewhere, it wakes in the Abyss."}
diabolical restoration: {ruling: true, about: "Slain elsewhere, it wakes in the Hells."}
divine awareness: {ruling: true, about: "No lie gets past it."}
draconic origin: {ruling: true, about: "This one is of fire. Others are of acid, cold, lightning or poison."}
earth glide: {ruling: true, about: "It swims through raw rock, and leaves no hole."}
eldritch restoration: {ruling: true, about: "Slain, it grows a new body far away in 5d10 days."}
elemental restoration: {ruling: true, about: "Slain elsewhere, it forms again at home in 1d4 days."}
ephemeral: {ruling: true, about: "It can hold nothing."}
ethereal sight: {ruling: true, about: "It sees 60 feet into the ether."}
exalted restoration: {ruling: true, about: "Slain elsewhere, it wakes in the heavens."}
fiendish restoration: {ruling: true, about: "Death only sends it away for a while."}
fire form: {ruling: true, about: "It slips through cracks, and burns those it runs over for 1d10."}
freeze: {ruling: true, about: "Cold takes 20 feet from its speed for a round."}
hellish restoration: {ruling: true, about: "Slain in the Hells, it is back in 1d10 days, unless blessed."}
ice walk: {ruling: true, about: "Ice and snow never slow it."}
immutable form: {ruling: true, about: "Nothing changes its shape."}
incubus form: {ruling: true, about: "After a long rest it may be an incubus."}
inscrutable: {ruling: true, about: "Neither scrying nor a shrewd eye reads it."}
iron scent: {ruling: true, about: "It smells iron at 30 feet."}
jumper: {ruling: true, about: "It jumps by agility, and not by strength."}
loathsome limbs: {ruling: true, about: "Once bloodied, 15 slashing in a turn lops off a troll limb."}
magic rope: {ruling: true, about: "Its rope has AC 20 and 90 hit points."}
mimicry: {ruling: true, about: "It copies sounds and voices well enough to fool a listener."}
misty escape: {ruling: true, about: "At 0 hit points it flees as mist to its coffin."}
mucus cloud: {ruling: true, about: "Under water, its slime curses those beside it (DC 14 Constitution)."}
multiple heads: {ruling: true, about: "25 damage in a turn kills a head. Two grow back, unless it is burnt."}
ooze cube: {ruling: true, about: "A friend can haul someone out (DC 12 Athletics), for 3d6 acid."}
probing telepathy: {ruling: true, about: "Whoever answers it in thought betrays their dearest wish."}
reactive: {ruling: true, about: "It has a reaction on every turn."}
reactive heads: {ruling: true, about: "Each head has its own opportunity attack."}
running leap: {ruling: true, about: "With a run, it clears 25 feet."}
sense magic: {ruling: true, about: "It feels magic at 120 feet."}
shark telepathy: {ruling: true, about: "Sharks within 120 feet do its will."}
shielded mind: {ruling: true, about: "Its thoughts are closed."}
siege monster: {ruling: true, about: "It does double damage to walls and things."}
soul bag: {ruling: true, about: "It needs its bag to haunt dreams, and keeps souls there."}
speak with beasts and plants: {ruling: true, about: "Animals and plants talk with it."}
spell storing: {ruling: true, about: "It can keep one spell of up to level 4 for its master."}
spirit jar: {ruling: true, about: "Destroyed, it is back in 1d10 days while its jar is whole."}
standing leap: {ruling: true, about: "It springs a long way with no run."}
succubus form: {ruling: true, about: "After a long rest it may be a succubus."}
telepathic bond: {ruling: true, about: "It shares thoughts with its maker."}
training: {ruling: true, about: "It is good at one skill, and has advantage with it."}
transparent: {ruling: true, about: "While still, it takes DC 15 Perception to see."}
treasure sense: {ruling: true, about: "It smells gold and gems at 60 feet."}
troll spawn: {ruling: true, about: "Left for a day, it grows into a troll 1 time in 12."}
tunneler: {ruling: true, about: "It bores through rock, and leaves a tunnel."}
undead restoration: {ruling: true, about: "Destroyed, it is back in a day unless its heart is burnt."}
vampiric connection: {ruling: true, about: "Its master sees through its eyes."}
water form: {ruling: true, about: "It seeps through cracks, and shares a foe's space."}
wishes: {ruling: true, about: "Three in ten can grant another's wish."}
