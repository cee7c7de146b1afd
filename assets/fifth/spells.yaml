# The spells of SRD 5.2, by level. The fields are in engine/rules/fifth/deeds.py, and the conditions
# that only spells give are in spell_conditions.yaml. Distances are feet, but metres under `world`.
# A `ruling` goes to the GM whole, and `leaves` names a part that does. Where a spell is played more
# simply than it is written, its `about` says how. A higher slot never lengthens a spell, and one
# that lasts until it is dispelled lasts 30 days.

# Cantrips
acid splash:
  {level: 0, school: evocation, classes: [sorcerer, wizard], range: 60, area: sphere, size: 5,
   save: dexterity, does: {damage: 1d6, kind: acid}, grows: dice,
   about: "A bubble of acid bursts over a small huddle."}
chill touch:
  {level: 0, school: necromancy, classes: [sorcerer, warlock, wizard], reach: 5, attack: spell,
   does: [{damage: 1d10, kind: necrotic}, {condition: withered, until: end of my turn}],
   grows: dice, about: "A grave-cold grip that stops healing for a round."}
dancing lights:
  {level: 0, school: illusion, classes: [bard, sorcerer, wizard], aim: self, concentration: true,
   lasts: 1 minute, does: {condition: twinkling}, about: "Faint lights hover. Here they keep close to you."}
druidcraft:
  {level: 0, school: transmutation, classes: [druid], aim: friend, range: 30, area: cube, size: 5,
   ruling: true, about: "Foretell the weather, open a bud, or light or snuff a small fire."}
eldritch blast:
  {level: 0, school: evocation, classes: [warlock], range: 120, attack: spell,
   does: {damage: 1d10, kind: force}, grows: times,
   about: "A beam of force, and more beams as you gain levels."}
elementalism:
  {level: 0, school: transmutation, classes: [druid, sorcerer, wizard], aim: friend, range: 30,
   area: cube, size: 5, ruling: true,
   about: "A harmless puff of wind, dust, embers or mist, or a cup of water."}
fire bolt:
  {level: 0, school: evocation, classes: [sorcerer, wizard], range: 120, attack: spell,
   does: {damage: 1d10, kind: fire}, grows: dice, about: "A long shot of flame at one foe."}
guidance:
  {level: 0, school: divination, classes: [cleric, druid], aim: friend, reach: 5,
   concentration: true, lasts: 1 minute, does: {condition: guided},
   about: "A friend adds 1d4 to checks: here to all of them, not just one skill's."}
light:
  {level: 0, school: evocation, classes: [bard, cleric, sorcerer, wizard], aim: self, lasts: 1 hour,
   does: {condition: shining}, about: "Something that you carry is as bright as a torch."}
mage hand:
  {level: 0, school: conjuration, classes: [bard, sorcerer, warlock, wizard], aim: friend,
   range: 30, lasts: 1 minute, ruling: true,
   about: "A ghostly hand fetches, opens or carries up to 10 lb. It cannot fight."}
mending:
  {level: 0, school: transmutation, classes: [bard, cleric, druid, sorcerer, wizard], time: long,
   minutes: 1, aim: friend, reach: 5, ruling: true,
   about: "Repair one break or tear, up to a foot across."}
message:
  {level: 0, school: transmutation, classes: [bard, druid, sorcerer, wizard], aim: friend,
   range: 120, lasts: 1 round, ruling: true,
   about: "Trade whispers with one creature, unheard by others."}
minor illusion:
  {level: 0, school: illusion, classes: [bard, sorcerer, warlock, wizard], aim: friend, range: 30,
   area: cube, size: 5, lasts: 1 minute, ruling: true,
   about: "Fake a sound or a small, still object. Investigation sees through it."}
poison spray:
  {level: 0, school: necromancy, classes: [druid, sorcerer, warlock, wizard], range: 30,
   attack: spell, does: {damage: 1d12, kind: poison}, grows: dice,
   about: "A heavy dose of venom at short range."}
prestidigitation:
  {level: 0, school: transmutation, classes: [bard, sorcerer, warlock, wizard], aim: friend,
   range: 10, lasts: 1 hour, ruling: true,
   about: "Small tricks: clean, warm, flavour or mark a thing, or light a candle."}
produce flame:
  {level: 0, school: conjuration, classes: [druid], time: bonus, aim: self, lasts: 10 minutes,
   does: {condition: shining},
   again: {time: action, aim: foe, range: 60, attack: spell, does: {damage: 1d8, kind: fire}},
   grows: dice, about: "Fire in your hand, to see by or to throw, an action a time."}
ray of frost:
  {level: 0, school: evocation, classes: [sorcerer, wizard], range: 60, attack: spell,
   does: [{damage: 1d8, kind: cold}, {condition: hobbled, until: start of my turn}], grows: dice,
   about: "A cold ray that takes 10 ft off a foe's speed."}
resistance:
  {level: 0, school: abjuration, classes: [cleric, druid], aim: friend, reach: 5,
   concentration: true, lasts: 1 minute, ruling: true,
   about: "Once a turn, a friend takes 1d4 less from one chosen kind of damage."}
sacred flame:
  {level: 0, school: evocation, classes: [cleric], range: 60, save: dexterity, ignores_cover: true,
   does: {damage: 1d8, kind: radiant}, grows: dice,
   about: "Holy fire from above, which cover does not stop."}
shillelagh:
  {level: 0, school: transmutation, classes: [druid], time: bonus, aim: self, lasts: 1 minute,
   again: {time: action, aim: foe, reach: 5, attack: spell, does: {damage: "1d8+{mod}",
     kind: force}},
   about: "Swing a staff with your casting ability, once an action. Its die stays a d8 here."}
shocking grasp:
  {level: 0, school: evocation, classes: [sorcerer, wizard], reach: 5, attack: spell,
   does: [{damage: 1d8, kind: lightning}, {condition: rattled, until: start of its turn}],
   grows: dice, about: "A jolt that costs a foe its reactions, so that you can step away."}
sorcerous burst:
  {level: 0, school: evocation, classes: [sorcerer], range: 120, attack: spell,
   options: {fire: {does: {damage: 1d8, kind: fire}}, acid: {does: {damage: 1d8, kind: acid}},
     cold: {does: {damage: 1d8, kind: cold}}, lightning: {does: {damage: 1d8, kind: lightning}},
     psychic: {does: {damage: 1d8, kind: psychic}}, thunder: {does: {damage: 1d8, kind: thunder}}},
   grows: dice,
   about: "Raw magic of a kind you pick. Here an 8 adds no die, and poison is not offered."}
spare the dying:
  {level: 0, school: necromancy, classes: [cleric, druid], aim: friend, range: 15, needs: down,
   does: {does: stabilise},
   about: "Stop a fallen friend's death saves. Its range does not grow here."}
starry wisp:
  {level: 0, school: evocation, classes: [bard, druid], range: 60, attack: spell,
   does: [{damage: 1d8, kind: radiant}, {condition: glimmering, until: end of my turn}],
   grows: dice, about: "A spark that clings, so that its target cannot be invisible."}
thaumaturgy:
  {level: 0, school: transmutation, classes: [cleric], aim: friend, range: 30, lasts: 1 minute,
   ruling: true,
   about: "A small omen: a booming voice, a tremor, a slammed door or flaring flames."}
true strike:
  {level: 0, school: divination, classes: [bard, sorcerer, warlock, wizard], with_weapon: true,
   does: {damage: 1d6, kind: radiant}, grows: later,
   about: "One weapon attack with your casting ability. It adds radiance from level 5."}
vicious mockery:
  {level: 0, school: enchantment, classes: [bard], range: 60, save: wisdom,
   does: [{damage: 1d6, kind: psychic}, {condition: sapped, until: end of its turn}], grows: dice,
   about: "An insult that stings, and spoils a foe's next attack."}

# Level 1
alarm:
  {level: 1, school: abjuration, classes: [ranger, wizard], ritual: true, time: long, minutes: 1,
   aim: friend, range: 30, area: cube, size: 20, lasts: 8 hours, ruling: true,
   about: "A bell, or a ping in your mind, warns you when a stranger enters the area."}
animal friendship:
  {level: 1, school: enchantment, classes: [bard, druid, ranger], range: 30, save: wisdom,
   needs: beast, lasts: 24 hours, does: {condition: charmed, wakes: true}, upcast: {targets: 1},
   about: "A beast will not harm you, unless it is hurt."}
bane:
  {level: 1, school: enchantment, classes: [bard, cleric, warlock], range: 30, targets: 3,
   save: charisma, concentration: true, lasts: 1 minute, does: {condition: baned},
   upcast: {targets: 1}, about: "Three foes take 1d4 off their attacks and saves."}
bless:
  {level: 1, school: enchantment, classes: [cleric, paladin], aim: friend, range: 30, targets: 3,
   concentration: true, lasts: 1 minute, does: {condition: blessed}, upcast: {targets: 1},
   about: "Three friends add 1d4 to their attacks and saves."}
burning hands:
  {level: 1, school: evocation, classes: [sorcerer, wizard], area: cone, size: 15, save: dexterity,
   halves: true, does: {damage: 3d6, kind: fire}, upcast: {damage: 1d6},
   about: "A fan of flame over those just in front of you."}
charm person:
  {level: 1, school: enchantment, classes: [bard, druid, sorcerer, warlock, wizard], range: 30,
   save: wisdom, needs: humanoid, lasts: 1 hour, does: {condition: charmed, wakes: true},
   upcast: {targets: 1},
   about: "A person will not harm you until hurt. Here a fight gives it no edge on the save."}
chromatic orb:
  {level: 1, school: evocation, classes: [sorcerer, wizard], range: 90, attack: spell,
   options: {fire: {does: &orb {damage: 3d8, kind: fire, leaps: 30}}, acid: {does: {<<: *orb, kind: acid}},
     cold: {does: {<<: *orb, kind: cold}}, lightning: {does: {<<: *orb, kind: lightning}},
     poison: {does: {<<: *orb, kind: poison}}, thunder: {does: {<<: *orb, kind: thunder}}},
   upcast: {damage: 1d8},
   about: "A hard-hitting orb, of whichever element suits."}
color spray:
  {level: 1, school: illusion, classes: [bard, sorcerer, wizard], area: cone, size: 15,
   save: constitution, does: {condition: blinded, until: end of my turn},
   about: "A dazzle that blinds those in front of you for a round."}
command:
  {level: 1, school: enchantment, classes: [bard, cleric, paladin], range: 60, save: wisdom,
   options: {halt: {does: {condition: halted, until: end of its turn}},
     grovel: {does: [{condition: halted, until: end of its turn},
     {condition: prone, lasts: 1 minute}]},
     flee: {does: {condition: fleeing, until: end of its turn}}},
   upcast: {targets: 1},
   about: "One word costs a foe its next turn. Approach and Drop are not offered here."}
comprehend languages:
  {level: 1, school: divination, classes: [bard, sorcerer, warlock, wizard], ritual: true,
   aim: self, lasts: 1 hour, ruling: true,
   about: "Understand any speech, and any writing that you touch. Codes stay secret."}
create or destroy water:
  {level: 1, school: transmutation, classes: [cleric, druid], aim: friend, range: 30, area: cube,
   size: 30, upcast: {size: 5}, ruling: true,
   about: "Make or unmake 10 gallons of water, rain on flames, or clear fog."}
cure wounds:
  {level: 1, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], aim: friend,
   reach: 5, does: {heal: "2d8+{mod}"}, upcast: {heal: 2d8}, about: "Strong healing, at a touch."}
detect evil and good:
  {level: 1, school: divination, classes: [cleric, paladin], aim: self, area: emanation, size: 30,
   concentration: true, lasts: 10 minutes, ruling: true,
   about: "Sense where aberrations, celestials, elementals, fey, fiends and undead are nearby."}
detect magic:
  {level: 1, school: divination,
   classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard], ritual: true,
   aim: self, area: emanation, size: 30, concentration: true, lasts: 10 minutes, ruling: true,
   about: "Sense magic nearby. An action shows what bears it, and its school."}
detect poison and disease:
  {level: 1, school: divination, classes: [cleric, druid, paladin, ranger], ritual: true, aim: self,
   area: emanation, size: 30, concentration: true, lasts: 10 minutes, ruling: true,
   about: "Sense where poisons, venomous creatures and contagions are nearby, and which."}
disguise self:
  {level: 1, school: illusion, classes: [bard, sorcerer, wizard], aim: self, lasts: 1 hour,
   ruling: true,
   about: "Look like someone else of your shape. A touch or Investigation gives it away."}
dissonant whispers:
  {level: 1, school: enchantment, classes: [bard], range: 60, save: wisdom, halves: true,
   does: [{damage: 3d6, kind: psychic}, {push: 30}, {condition: rattled, until: start of its turn}],
   upcast: {damage: 1d6},
   about: "A maddening tune. Here its victim is driven 30 ft back, and provokes no attacks."}
divine favor:
  {level: 1, school: transmutation, classes: [paladin], time: bonus, aim: self, lasts: 1 minute,
   does: {condition: favoured}, about: "Your weapon hits add 1d4 radiant damage."}
divine smite:
  {level: 1, school: evocation, classes: [paladin], time: bonus, on_hit: melee,
   does: [{damage: 2d8, kind: radiant}, {damage: 1d8, kind: radiant, when: fiend or undead}],
   upcast: {damage: 1d8}, about: "Pour radiance into a melee hit. Fiends and undead suffer more."}
ensnaring strike:
  {level: 1, school: conjuration, classes: [ranger], time: bonus, on_hit: weapon,
   concentration: true, lasts: 1 minute,
   then: {save: strength, does: {condition: restrained, escape: 0, hurts: 1d6, kind: piercing}},
   upcast: {hurts: 1d6},
   about: "Your hit sprouts thorns that bind. Here a big foe has no edge on the save."}
entangle:
  {level: 1, school: conjuration, classes: [druid, ranger], range: 90, area: cube, size: 20,
   save: strength, concentration: true, lasts: 1 minute, does: {condition: restrained, escape: 0},
   lasting: {strikes: appears, difficult: true},
   about: "Weeds seize whoever is there, and leave the ground hard going."}
expeditious retreat:
  {level: 1, school: transmutation, classes: [sorcerer, warlock, wizard], time: bonus, aim: self,
   concentration: true, lasts: 10 minutes, does: {move: 1}, again: {time: bonus},
   about: "Dash now, and as a bonus action on later turns."}
faerie fire:
  {level: 1, school: evocation, classes: [bard, druid], range: 60, area: cube, size: 20,
   save: dexterity, concentration: true, lasts: 1 minute, does: {condition: outlined},
   about: "Those whom it lights up are attacked with advantage, and cannot be invisible."}
false life:
  {level: 1, school: necromancy, classes: [sorcerer, wizard], aim: self, does: {temporary: 2d4+4},
   upcast: {temporary: 5}, about: "A cushion of temporary hit points."}
feather fall:
  {level: 1, school: transmutation, classes: [bard, sorcerer, wizard], time: reaction, aim: friend,
   range: 60, targets: 5, lasts: 1 minute, ruling: true,
   about: "Up to five falling creatures drift down and land unhurt."}
find familiar:
  {level: 1, school: conjuration, classes: [wizard], ritual: true, time: long, minutes: 60,
   aim: friend, range: 10, ruling: true,
   about: "Gain a small animal spirit that scouts and delivers touch spells, but never attacks."}
floating disk:
  {level: 1, school: conjuration, classes: [wizard], ritual: true, aim: friend, range: 30,
   lasts: 1 hour, ruling: true, about: "A hovering platter follows you with up to 500 lb."}
fog cloud:
  {level: 1, school: conjuration, classes: [druid, ranger, sorcerer, wizard], range: 120,
   area: sphere, size: 20, concentration: true, lasts: 1 hour, lasting: {environment: dense_fog},
   upcast: {size: 20}, about: "A bank of fog that nobody can see through."}
goodberry:
  {level: 1, school: conjuration, classes: [druid, ranger], aim: friend, reach: 5, does: {heal: 10},
   about: "Ten berries of 1 hit point each. Here one friend eats them all at once."}
grease:
  {level: 1, school: conjuration, classes: [sorcerer, wizard], range: 60, area: cube, size: 10,
   save: dexterity, lasts: 1 minute, does: {condition: prone},
   lasting: {strikes: [appears, enters, ends], difficult: true},
   about: "A slick patch that trips whoever stands on it."}
guiding bolt:
  {level: 1, school: evocation, classes: [cleric], range: 120, attack: spell, lasts: 1 round,
   does: [{damage: 4d6, kind: radiant}, {condition: distracted, until: end of my turn}],
   upcast: {damage: 1d6},
   about: "A searing bolt, which gives the next attack on its target advantage."}
healing word:
  {level: 1, school: abjuration, classes: [bard, cleric, druid], time: bonus, aim: friend,
   range: 60, does: {heal: "2d4+{mod}"}, upcast: {heal: 2d4},
   about: "Quick healing from afar: just the thing for a fallen friend."}
hellish rebuke:
  {level: 1, school: evocation, classes: [warlock], time: reaction, trigger: hurt, range: 60,
   save: dexterity, halves: true, does: {damage: 2d10, kind: fire}, upcast: {damage: 1d10},
   about: "Whoever hurts you is answered with fire."}
heroism:
  {level: 1, school: enchantment, classes: [bard, paladin], aim: friend, reach: 5,
   concentration: true, lasts: 1 minute,
   does: [{cure: frightened}, {condition: heroic, braces: "{mod}"}], upcast: {targets: 1},
   about: "A friend knows no fear, and gains temporary hit points each turn."}
hex:
  {level: 1, school: enchantment, classes: [warlock], time: bonus, range: 90, concentration: true,
   lasts: 1 hour, does: {condition: hexed}, again: {time: bonus},
   about: "Your hits on it add 1d6 necrotic. Here the ability that it saps is Strength."}
hideous laughter:
  {level: 1, school: enchantment, classes: [bard, warlock, wizard], range: 30, save: wisdom,
   concentration: true, lasts: 1 minute,
   does: {condition: incapacitated, along: prone, repeats: true}, upcast: {targets: 1},
   about: "A foe collapses in helpless mirth. Here damage gives it no extra save."}
hunter's mark:
  {level: 1, school: divination, classes: [ranger], time: bonus, range: 90, concentration: true,
   lasts: 1 hour, does: {condition: quarry}, again: {time: bonus},
   about: "Your hits on your quarry add 1d6 force. Move the mark when it falls."}
ice knife:
  {level: 1, school: conjuration, classes: [druid, sorcerer, wizard], range: 60, attack: spell,
   does: {damage: 1d10, kind: piercing},
   then: {always: true, area: sphere, size: 5, save: dexterity, does: {damage: 2d6, kind: cold}},
   upcast: {damage: 1d6, later: true},
   about: "A thrown icicle that bursts over its target's neighbours, hit or miss."}
identify:
  {level: 1, school: divination, classes: [bard, wizard], ritual: true, time: long, minutes: 1,
   aim: friend, reach: 5, ruling: true,
   about: "Learn what a magic item does, or which spells lie on a thing or a creature."}
illusory script:
  {level: 1, school: illusion, classes: [bard, warlock, wizard], ritual: true, time: long,
   minutes: 1, aim: friend, reach: 5, lasts: 10 days, ruling: true,
   about: "Write a text that only those you choose can read truly."}
inflict wounds:
  {level: 1, school: necromancy, classes: [cleric], reach: 5, save: constitution, halves: true,
   does: {damage: 2d10, kind: necrotic}, upcast: {damage: 1d10}, about: "A touch that rots flesh."}
jump:
  {level: 1, school: transmutation, classes: [druid, ranger, sorcerer, wizard], time: bonus,
   aim: friend, reach: 5, lasts: 1 minute, upcast: {targets: 1}, ruling: true,
   about: "Once a turn, a friend can leap 30 ft for 10 ft of movement."}
longstrider:
  {level: 1, school: transmutation, classes: [bard, druid, ranger, wizard], aim: friend, reach: 5,
   lasts: 1 hour, does: {condition: striding}, upcast: {targets: 1},
   about: "A friend gains 10 ft of speed."}
mage armor:
  {level: 1, school: abjuration, classes: [sorcerer, wizard], aim: friend, reach: 5, lasts: 8 hours,
   does: {condition: armoured},
   about: "Armour class 13 plus Dexterity, for someone who wears none."}
magic missile:
  {level: 1, school: evocation, classes: [sorcerer, wizard], range: 120, times: 3,
   does: {damage: 1d4+1, kind: force}, upcast: {times: 1}, about: "Three darts that never miss."}
protection from evil and good:
  {level: 1, school: abjuration, classes: [cleric, druid, paladin, warlock, wizard], aim: friend,
   reach: 5, concentration: true, lasts: 10 minutes, does: {condition: protected},
   about: "Undead and otherworldly foes attack a friend badly. Here their charm and fear work."}
purify food and drink:
  {level: 1, school: transmutation, classes: [cleric, druid, paladin], ritual: true, aim: friend,
   range: 10, area: sphere, size: 5, ruling: true, about: "Rid food and drink of poison and rot."}
ray of sickness:
  {level: 1, school: necromancy, classes: [sorcerer, wizard], range: 60, attack: spell,
   does: [{damage: 2d8, kind: poison}, {condition: poisoned, until: end of my turn}],
   upcast: {damage: 1d8}, about: "A sickly ray that leaves a foe poisoned for a round."}
sanctuary:
  {level: 1, school: abjuration, classes: [cleric], time: bonus, aim: friend, range: 30,
   lasts: 1 minute, does: {condition: sacrosanct},
   about: "Foes need a Wisdom save to attack a friend, until that friend attacks or casts."}
searing smite:
  {level: 1, school: evocation, classes: [paladin], time: bonus, on_hit: melee, lasts: 1 minute,
   does: {damage: 1d6, kind: fire},
   then: {save: constitution, does: {condition: seared, even_so: true, hurts: 1d6, kind: fire,
     repeats: true}},
   upcast: {damage: 1d6, hurts: 1d6},
   about: "Your melee hit sets a foe alight, until it saves at the end of a turn."}
shield:
  {level: 1, school: abjuration, classes: [sorcerer, wizard], time: reaction, trigger: hit,
   aim: self, guard: 5, lasts: 1 round, does: {condition: shielded, until: start of my turn},
   about: "A sudden +5 to armour class, which also stops magic missiles."}
shield of faith:
  {level: 1, school: abjuration, classes: [cleric, paladin], time: bonus, aim: friend, range: 60,
   concentration: true, lasts: 10 minutes, does: {condition: guarded},
   about: "A friend gains +2 to armour class."}
silent image:
  {level: 1, school: illusion, classes: [bard, sorcerer, wizard], aim: friend, range: 60,
   area: cube, size: 15, concentration: true, lasts: 10 minutes, ruling: true,
   about: "A soundless illusion that you can move. A touch or Investigation exposes it."}
sleep:
  {level: 1, school: enchantment, classes: [bard, sorcerer, wizard], range: 60, area: sphere,
   size: 5, spares: true, save: wisdom, needs: not elf or undead or construct or elemental or ooze,
   concentration: true, lasts: 1 minute,
   does: {condition: incapacitated, repeats: true, worsens: asleep, wakes: true},
   about: "Foes nod, then sleep until hurt. Elves and things that never tire are proof."}
speak with animals:
  {level: 1, school: divination, classes: [bard, druid, ranger, warlock], ritual: true, aim: self,
   lasts: 10 minutes, ruling: true,
   about: "Talk with beasts, which know what has passed nearby in the last day."}
thunderwave:
  {level: 1, school: evocation, classes: [bard, druid, sorcerer, wizard], area: cube, size: 15,
   save: constitution, halves: true, does: [{damage: 2d8, kind: thunder}, {push: 10}],
   upcast: {damage: 1d8}, about: "A boom that hurls those next to you away."}
unseen servant:
  {level: 1, school: conjuration, classes: [bard, warlock, wizard], ritual: true, aim: friend,
   range: 60, lasts: 1 hour, ruling: true,
   about: "An invisible helper does simple chores. It has 1 hit point and cannot fight."}

# Level 2
acid arrow:
  {level: 2, school: evocation, classes: [wizard], range: 90, attack: spell, halves: true,
   does: [{damage: 4d4, kind: acid},
     {condition: corroding, hurts: 2d4, kind: acid, hurts_at: end, until: end of its turn}],
   upcast: {damage: 1d4, hurts: 1d4},
   about: "Acid that bites twice on a hit, and splashes even on a miss."}
aid:
  {level: 2, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], aim: friend,
   range: 30, targets: 3, lasts: 8 hours, does: {maximum: 5}, upcast: {maximum: 5},
   about: "Three friends gain 5 hit points, and room for them, until a long rest."}
alter self:
  {level: 2, school: transmutation, classes: [sorcerer, wizard], aim: self, concentration: true,
   lasts: 1 hour, ruling: true, about: "Grow gills, or claws that do 1d6, or take on another face."}
animal messenger:
  {level: 2, school: enchantment, classes: [bard, druid, ranger], ritual: true, aim: friend,
   range: 30, save: charisma, lasts: 24 hours, ruling: true,
   about: "A tiny beast carries 25 words to someone at a place that you know."}
arcane lock:
  {level: 2, school: abjuration, classes: [wizard], aim: friend, reach: 5, lasts: 30 days,
   ruling: true, about: "Seal a door or a chest against all but magic, and those you name."}
arcanist's magic aura:
  {level: 2, school: illusion, classes: [wizard], aim: friend, reach: 5, lasts: 24 hours,
   ruling: true, about: "Make a thing or a creature read falsely to spells that detect."}
augury:
  {level: 2, school: divination, classes: [cleric, druid, wizard], ritual: true, time: long,
   minutes: 1, aim: self, ruling: true,
   about: "Ask whether a plan for the next half hour bodes well, ill, both or neither."}
barkskin:
  {level: 2, school: transmutation, classes: [druid, ranger], time: bonus, aim: friend, reach: 5,
   lasts: 1 hour, does: {condition: barkskinned}, about: "A friend's armour class is at least 17."}
blindness/deafness:
  {level: 2, school: transmutation, classes: [bard, cleric, sorcerer, wizard], range: 120,
   save: constitution, lasts: 1 minute,
   options: {blind: {does: {condition: blinded, repeats: true}},
     deafen: {does: {condition: deafened, repeats: true}}},
   upcast: {targets: 1}, about: "Take a foe's sight or hearing, with no need to concentrate."}
blur:
  {level: 2, school: illusion, classes: [sorcerer, wizard], aim: self, concentration: true,
   lasts: 1 minute, does: {condition: blurred},
   about: "Attacks on you have disadvantage: here, even those made by blindsight."}
calm emotions:
  {level: 2, school: enchantment, classes: [bard, cleric], aim: friend, range: 60, area: sphere,
   size: 20, needs: humanoid, concentration: true, lasts: 1 minute,
   does: [{cure: frightened}, {cure: charmed}, {condition: calm}],
   leaves: making foes indifferent on a failed Charisma save,
   about: "Free people from fear and charm, or cool their anger."}
continual flame:
  {level: 2, school: evocation, classes: [cleric, druid, wizard], aim: self, lasts: 30 days,
   does: {condition: shining}, about: "A heatless flame to carry, which needs no fuel."}
darkness:
  {level: 2, school: evocation, classes: [sorcerer, warlock, wizard], range: 60, area: sphere,
   size: 15, concentration: true, lasts: 10 minutes, lasting: {environment: dense_fog},
   about: "Gloom that defeats lamps and darkvision. The map shows it as thick fog."}
darkvision:
  {level: 2, school: transmutation, classes: [druid, ranger, sorcerer, wizard], aim: friend,
   reach: 5, lasts: 8 hours, does: {condition: owl_eyed},
   about: "A friend sees 150 ft in the dark."}
detect thoughts:
  {level: 2, school: divination, classes: [bard, sorcerer, wizard], aim: self, area: emanation,
   size: 30, save: wisdom, concentration: true, lasts: 1 minute, ruling: true,
   about: "Sense nearby minds, or read one's surface thoughts. A Wisdom save stops more."}
dragon's breath:
  {level: 2, school: transmutation, classes: [sorcerer, wizard], time: bonus, aim: self,
   concentration: true, lasts: 1 minute,
   options: {fire: {again: {time: action, aim: foe, area: cone, size: 15, save: dexterity,
     halves: true, does: {damage: 3d6, kind: fire}}}, acid: {again: {time: action, aim: foe,
     area: cone, size: 15, save: dexterity, halves: true, does: {damage: 3d6, kind: acid}}},
     cold: {again: {time: action, aim: foe, area: cone, size: 15, save: dexterity, halves: true,
     does: {damage: 3d6, kind: cold}}}, lightning: {again: {time: action, aim: foe, area: cone,
     size: 15, save: dexterity, halves: true, does: {damage: 3d6, kind: lightning}}},
     poison: {again: {time: action, aim: foe, area: cone, size: 15, save: dexterity, halves: true,
     does: {damage: 3d6, kind: poison}}}},
   upcast: {damage: 1d6},
   about: "Breathe a cone of an element, an action a time. Here it works only on yourself."}
enhance ability:
  {level: 2, school: transmutation, classes: [bard, cleric, druid, ranger, sorcerer, wizard],
   aim: friend, reach: 5, concentration: true, lasts: 1 hour,
   options: {strength: {does: {condition: bull_strong}}, dexterity: {does: {condition: cat_footed}},
     intelligence: {does: {condition: fox_witted}}, wisdom: {does: {condition: owl_wise}},
     charisma: {does: {condition: eagle_proud}}},
   upcast: {targets: 1}, about: "A friend has advantage on the checks of one ability."}
enlarge/reduce:
  {level: 2, school: transmutation, classes: [bard, druid, sorcerer, wizard], range: 30,
   concentration: true, lasts: 1 minute,
   options: {enlarge: {aim: friend, does: {condition: enlarged}},
     reduce: {save: constitution, does: {condition: reduced}}},
   about: "A friend hits harder, or a foe more feebly. Its space on the map stays the same."}
enthrall:
  {level: 2, school: enchantment, classes: [bard, warlock], range: 60, save: wisdom,
   concentration: true, lasts: 1 minute, ruling: true,
   about: "Listeners whom you are not fighting take 10 off their Perception."}
find steed:
  {level: 2, school: conjuration, classes: [paladin], aim: friend, range: 30, ruling: true,
   about: "Call a loyal otherworldly mount, which serves until it falls."}
find traps:
  {level: 2, school: divination, classes: [cleric, druid, ranger], aim: self, world: {reveal: 18},
   about: "Sense traps. Here it shows where they are, out to 60 ft."}
flame blade:
  {level: 2, school: evocation, classes: [druid, sorcerer], time: bonus, aim: self,
   concentration: true, lasts: 10 minutes,
   again: {time: action, aim: foe, reach: 5, attack: spell, does: {damage: "3d6+{mod}",
     kind: fire}},
   upcast: {damage: 1d6},
   about: "A sword of fire to swing, an action a time. Here it gives no light."}
flaming sphere:
  {level: 2, school: conjuration, classes: [druid, sorcerer, wizard], range: 60, area: sphere,
   size: 5, save: dexterity, halves: true, concentration: true, lasts: 1 minute,
   does: {damage: 2d6, kind: fire}, lasting: {strikes: ends},
   again: {time: bonus, lasting: {strikes: [appears, ends]}}, upcast: {damage: 1d6},
   about: "Fire burns those who linger by it. Here rolling it on singes all where it stops."}
gentle repose:
  {level: 2, school: necromancy, classes: [cleric, paladin, wizard], ritual: true, aim: friend,
   reach: 5, lasts: 10 days, ruling: true,
   about: "A corpse does not decay or rise, and its time to be raised stops running."}
gust of wind:
  {level: 2, school: evocation, classes: [druid, ranger, sorcerer, wizard], area: line, size: 60,
   save: strength, concentration: true, lasts: 1 minute, does: {push: 15},
   lasting: {strikes: [appears, ends], difficult: true}, again: {time: bonus},
   about: "A gale shoves creatures back. Here it slows them every way, and spares flames."}
heat metal:
  {level: 2, school: transmutation, classes: [bard, druid], range: 60, save: constitution,
   needs: not beast or dragon or elemental or monstrosity or ooze or plant, concentration: true,
   lasts: 1 minute,
   does: [{damage: 2d8, kind: fire, even_so: true},
     {condition: blistered, until: start of my turn}],
   again: {time: bonus}, upcast: {damage: 1d8},
   about: "A foe's gear glows hot. Here any sort that could bear metal does, and keeps hold."}
hold person:
  {level: 2, school: enchantment, classes: [bard, cleric, druid, sorcerer, warlock, wizard],
   range: 60, save: wisdom, needs: humanoid, concentration: true, lasts: 1 minute,
   does: {condition: paralyzed, repeats: true}, upcast: {targets: 1},
   about: "Freeze a person in place, open to critical hits."}
invisibility:
  {level: 2, school: illusion, classes: [bard, sorcerer, warlock, wizard], aim: friend, reach: 5,
   concentration: true, lasts: 1 hour, does: {condition: veiled}, upcast: {targets: 1},
   about: "A friend is invisible until it attacks or casts."}
knock:
  {level: 2, school: transmutation, classes: [bard, sorcerer, wizard], aim: friend, range: 60,
   ruling: true, about: "Undo one lock, bar or jam, with a bang that carries 300 ft."}
lesser restoration:
  {level: 2, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], time: bonus,
   aim: friend, reach: 5, does: {cure: [paralyzed, held, blinded, poisoned, deafened]},
   about: "End paralysis, blindness, poison or deafness: the first of these that a friend has."}
levitate:
  {level: 2, school: transmutation, classes: [sorcerer, wizard], aim: friend, range: 60,
   save: constitution, concentration: true, lasts: 10 minutes, ruling: true,
   about: "Lift a creature, or 500 lb, 20 ft a turn. The unwilling get a Constitution save."}
locate animals or plants:
  {level: 2, school: divination, classes: [bard, druid, ranger], ritual: true, aim: self,
   ruling: true, about: "Learn the way to the nearest beast or plant of a kind, within 5 miles."}
locate object:
  {level: 2, school: divination, classes: [bard, cleric, druid, paladin, ranger, wizard], aim: self,
   concentration: true, lasts: 10 minutes, ruling: true,
   about: "Sense the way to a known object within 1,000 ft, unless lead is between."}
magic mouth:
  {level: 2, school: illusion, classes: [bard, wizard], ritual: true, time: long, minutes: 1,
   aim: friend, range: 30, lasts: 30 days, ruling: true,
   about: "An object speaks 25 words of yours when something that you name happens."}
magic weapon:
  {level: 2, school: transmutation, classes: [paladin, ranger, sorcerer, wizard], time: bonus,
   aim: friend, reach: 5, lasts: 1 hour, does: {condition: spell_armed},
   about: "A friend's weapons gain +1 to hit and to damage. Higher slots add nothing here."}
mind spike:
  {level: 2, school: divination, classes: [sorcerer, warlock, wizard], range: 120, save: wisdom,
   halves: true, concentration: true, lasts: 1 hour,
   does: [{damage: 3d8, kind: psychic}, {condition: tracked}], upcast: {damage: 1d8},
   about: "A stab at the mind, after which its owner cannot hide."}
mirror image:
  {level: 2, school: illusion, classes: [bard, sorcerer, warlock, wizard], aim: self,
   lasts: 1 minute, does: {condition: mirrored, count: 3},
   about: "Three doubles may each take a hit that was meant for you."}
misty step:
  {level: 2, school: conjuration, classes: [sorcerer, warlock, wizard], time: bonus, aim: self,
   does: {teleport: 30}, about: "Blink to a spot that you can see, up to 30 ft off."}
moonbeam:
  {level: 2, school: evocation, classes: [druid], range: 120, area: sphere, size: 5,
   save: constitution, halves: true, concentration: true, lasts: 1 minute,
   does: {damage: 2d10, kind: radiant}, lasting: {strikes: [appears, enters, ends]},
   again: {time: action}, upcast: {damage: 1d10},
   about: "A burning shaft of moonlight, which an action moves."}
pass without trace:
  {level: 2, school: abjuration, classes: [druid, ranger], aim: friend, area: emanation, size: 30,
   concentration: true, lasts: 1 hour, does: {condition: traceless},
   about: "Friends who are near you as you cast it gain +10 to Stealth."}
phantasmal force:
  {level: 2, school: illusion, classes: [bard, sorcerer, wizard], range: 60, save: intelligence,
   concentration: true, lasts: 1 minute,
   does: {condition: haunted, hurts: 2d8, kind: psychic, escape: 0},
   about: "A phantom that only one foe sees. Here it always wounds, until it is shaken off."}
prayer of healing:
  {level: 2, school: abjuration, classes: [cleric, paladin], time: long, minutes: 10, aim: friend,
   range: 30, targets: 5, does: {heal: 2d8}, upcast: {heal: 1d8},
   about: "Heal five friends between fights. Here it is no short rest, and may be repeated."}
protection from poison:
  {level: 2, school: abjuration, classes: [cleric, druid, paladin, ranger], aim: friend, reach: 5,
   lasts: 1 hour, does: [{cure: poisoned}, {condition: poisonproof}],
   about: "Cure a friend's poisoning, and guard against more."}
ray of enfeeblement:
  {level: 2, school: necromancy, classes: [warlock, wizard], range: 60, save: constitution,
   concentration: true, lasts: 1 minute,
   does: [{condition: enfeebled, repeats: true},
     {condition: sapped, even_so: true, when: not enfeebled, until: start of my turn}],
   about: "A foe's blows weaken. Even a save spoils its next attack."}
rope trick:
  {level: 2, school: transmutation, classes: [wizard], aim: friend, reach: 5, lasts: 1 hour,
   ruling: true,
   about: "A rope leads up to a hidden pocket of space, where eight can rest in safety."}
scorching ray:
  {level: 2, school: evocation, classes: [sorcerer, wizard], range: 120, times: 3, attack: spell,
   does: {damage: 2d6, kind: fire}, upcast: {times: 1},
   about: "Three rays of fire, each with its own attack roll."}
see invisibility:
  {level: 2, school: divination, classes: [bard, sorcerer, wizard], aim: self, lasts: 1 hour,
   does: {condition: clear_eyed}, about: "Invisible creatures are plain to you."}
shatter:
  {level: 2, school: evocation, classes: [bard, sorcerer, wizard], range: 60, area: sphere,
   size: 10, save: constitution, halves: true, does: {damage: 3d8, kind: thunder},
   upcast: {damage: 1d8}, about: "A splitting crack of sound. Here constructs save as others do."}
shining smite:
  {level: 2, school: transmutation, classes: [paladin], time: bonus, on_hit: melee,
   concentration: true, lasts: 1 minute,
   does: [{damage: 2d6, kind: radiant}, {condition: outlined}], upcast: {damage: 1d6},
   about: "Your melee hit lights a foe up, so that attacks on it have advantage."}
silence:
  {level: 2, school: illusion, classes: [bard, cleric, ranger], ritual: true, range: 120,
   area: sphere, size: 20, concentration: true, lasts: 10 minutes,
   does: {condition: silenced, along: deafened, until: end of its turn},
   lasting: {strikes: [appears, enters, starts]},
   about: "A dead hush. Here whoever starts a turn in it, or enters, casts nothing that turn."}
spider climb:
  {level: 2, school: transmutation, classes: [sorcerer, warlock, wizard], aim: friend, reach: 5,
   concentration: true, lasts: 1 hour, does: {condition: clinging}, upcast: {targets: 1},
   about: "A friend climbs as easily as walking."}
spike growth:
  {level: 2, school: transmutation, classes: [druid, ranger], range: 150, area: sphere, size: 20,
   concentration: true, lasts: 10 minutes, does: {damage: 2d4, kind: piercing},
   lasting: {strikes: steps, difficult: true},
   about: "Thorny ground that slows and wounds with every step."}
spiritual weapon:
  {level: 2, school: evocation, classes: [cleric], time: bonus, range: 60, attack: spell,
   concentration: true, lasts: 1 minute, does: {damage: "1d8+{mod}", kind: force},
   by_proxy: true, again: {time: bonus}, upcast: {damage: 1d8},
   about: "A floating weapon strikes for a bonus action: here, at any foe in range."}
suggestion:
  {level: 2, school: enchantment, classes: [bard, sorcerer, warlock, wizard], range: 30,
   save: wisdom, concentration: true, lasts: 8 hours, does: {condition: charmed, wakes: true},
   leaves: carrying out the suggestion,
   about: "A creature follows a harmless-sounding plan of 25 words, unless it is hurt."}
warding bond:
  {level: 2, school: abjuration, classes: [cleric, paladin], aim: friend, reach: 5, lasts: 1 hour,
   does: {condition: bonded}, leaves: your taking the same damage,
   about: "A friend within 60 ft gains +1 armour and saves and resists all, but you share its hurts."}
web:
  {level: 2, school: conjuration, classes: [sorcerer, wizard], range: 60, area: cube, size: 20,
   save: dexterity, concentration: true, lasts: 1 hour, does: {condition: restrained, escape: 0},
   lasting: {strikes: [enters, starts], difficult: true},
   about: "Sticky strands catch those who enter or start a turn there. Here they do not burn."}
zone of truth:
  {level: 2, school: enchantment, classes: [bard, cleric, paladin], range: 60, area: sphere,
   size: 15, save: charisma, lasts: 10 minutes, ruling: true,
   about: "Those in it who fail a Charisma save cannot lie, and you know who failed."}

# Level 3
animate dead:
  {level: 3, school: necromancy, classes: [cleric, wizard], time: long, minutes: 1, aim: friend,
   range: 10, ruling: true, about: "Raise a skeleton or a zombie, which obeys you for a day."}
beacon of hope:
  {level: 3, school: abjuration, classes: [cleric], aim: friend, range: 30, targets: 12,
   concentration: true, lasts: 1 minute, does: {condition: hopeful},
   about: "Friends heal by the most possible, with advantage on Wisdom and death saves."}
bestow curse:
  {level: 3, school: necromancy, classes: [bard, cleric, wizard], reach: 5, save: wisdom,
   concentration: true, lasts: 1 minute,
   options: {wounds: {does: {condition: cursed}}, strength: {does: {condition: strength_cursed}},
     dexterity: {does: {condition: dexterity_cursed}},
     constitution: {does: {condition: constitution_cursed}},
     wisdom: {does: {condition: wisdom_cursed}}, charisma: {does: {condition: charisma_cursed}}},
   about: "Your hits add 1d8 necrotic, or one ability falters. No other curse is offered here."}
blink:
  {level: 3, school: transmutation, classes: [sorcerer, wizard], aim: self, lasts: 1 minute,
   ruling: true, about: "After each turn, a 4 to 6 on a d6 puts you out of reach until your next."}
call lightning:
  {level: 3, school: conjuration, classes: [druid], range: 120, area: sphere, size: 5,
   save: dexterity, halves: true, concentration: true, lasts: 10 minutes,
   does: {damage: 3d10, kind: lightning}, again: {time: action}, upcast: {damage: 1d10},
   about: "A storm cloud gives you a bolt for each action."}
clairvoyance:
  {level: 3, school: divination, classes: [bard, cleric, sorcerer, wizard], time: long, minutes: 10,
   aim: friend, range: 5280, concentration: true, lasts: 10 minutes, ruling: true,
   about: "Watch or listen at a known or obvious place, up to a mile off."}
conjure animals:
  {level: 3, school: conjuration, classes: [druid, ranger], range: 60, area: sphere, size: 10,
   spares: true, save: dexterity, concentration: true, lasts: 10 minutes,
   does: {damage: 3d10, kind: slashing}, lasting: {strikes: [appears, enters, ends]},
   again: {time: free, once_a_round: true}, upcast: {damage: 1d10},
   about: "A spirit pack mauls the foes near it. Move it freely, once a round."}
counterspell:
  {level: 3, school: abjuration, classes: [sorcerer, warlock, wizard], time: reaction,
   trigger: spell, range: 60, save: constitution, does: {does: counter},
   about: "A foe's spell fizzles, unless the foe saves."}
create food and water:
  {level: 3, school: conjuration, classes: [cleric, paladin], aim: friend, range: 30, ruling: true,
   about: "Make 45 lb of plain food, good for a day, and 30 gallons of water."}
daylight:
  {level: 3, school: evocation, classes: [cleric, druid, paladin, ranger, sorcerer], aim: friend,
   range: 60, area: sphere, size: 60, lasts: 1 hour,
   world: {linger: daylight, lasts: 1 hour, light: lantern, colour: white},
   leaves: counting as sunlight and ending magical darkness,
   about: "Sunlight fills a place. Here it shines only as far as a lantern."}
dispel magic:
  {level: 3, school: abjuration,
   classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard], aim: friend,
   range: 120, does: {does: dispel},
   about: "End the spells on one creature, good and bad alike."}
fear:
  {level: 3, school: illusion, classes: [bard, sorcerer, warlock, wizard], area: cone, size: 30,
   save: wisdom, concentration: true, lasts: 1 minute,
   does: {condition: frightened, along: fleeing, repeats: true},
   about: "Those before you run in terror. Here they save each turn, even in sight of you."}
fireball:
  {level: 3, school: evocation, classes: [sorcerer, wizard], range: 150, area: sphere, size: 20,
   save: dexterity, halves: true, does: {damage: 8d6, kind: fire}, upcast: {damage: 1d6},
   about: "A roomful of flame. Mind where your friends are."}
fly:
  {level: 3, school: transmutation, classes: [sorcerer, warlock, wizard], aim: friend, reach: 5,
   concentration: true, lasts: 10 minutes, does: {condition: flying}, upcast: {targets: 1},
   about: "A friend flies, 30 ft faster than it walks."}
gaseous form:
  {level: 3, school: transmutation, classes: [sorcerer, warlock, wizard], aim: friend, reach: 5,
   concentration: true, lasts: 1 hour, does: {condition: misty}, upcast: {targets: 1},
   about: "A friend turns to slow mist, which slips past doors but cannot act."}
glyph of warding:
  {level: 3, school: abjuration, classes: [bard, cleric, wizard], time: long, minutes: 60,
   aim: friend, reach: 5, lasts: 30 days, ruling: true,
   about: "Hide a rune with a trigger of yours: a 20 ft blast of 5d8, or a stored spell."}
haste:
  {level: 3, school: transmutation, classes: [sorcerer, wizard], aim: friend, range: 30,
   concentration: true, lasts: 1 minute, does: {condition: hasted, aftermath: incapacitated},
   about: "A friend gains 30 ft of speed, +2 armour and an extra attack, then loses a turn."}
hypnotic pattern:
  {level: 3, school: illusion, classes: [bard, sorcerer, warlock, wizard], range: 120, area: cube,
   size: 30, save: wisdom, needs: not blinded, concentration: true, lasts: 1 minute,
   does: {condition: charmed, along: [incapacitated, rooted], wakes: true},
   about: "Swirling colours leave all who see them standing helpless until hurt."}
lightning bolt:
  {level: 3, school: evocation, classes: [sorcerer, wizard], area: line, size: 100, save: dexterity,
   halves: true, does: {damage: 8d6, kind: lightning}, upcast: {damage: 1d6},
   about: "Lightning through everyone in a long line."}
magic circle:
  {level: 3, school: abjuration, classes: [cleric, paladin, warlock, wizard], time: long,
   minutes: 1, aim: friend, range: 10, area: sphere, size: 10, lasts: 1 hour, ruling: true,
   about: "A ring that keeps celestials, elementals, fey, fiends or undead out, or in."}
major image:
  {level: 3, school: illusion, classes: [bard, sorcerer, warlock, wizard], aim: friend, range: 120,
   area: cube, size: 20, concentration: true, lasts: 10 minutes, ruling: true,
   about: "An illusion with sound, smell and warmth. A touch or Investigation exposes it."}
mass healing word:
  {level: 3, school: abjuration, classes: [bard, cleric], time: bonus, aim: friend, range: 60,
   targets: 6, does: {heal: "2d4+{mod}"}, upcast: {heal: 1d4},
   about: "Quick healing from afar, for six friends at once."}
meld into stone:
  {level: 3, school: transmutation, classes: [cleric, druid, ranger], ritual: true, aim: friend,
   reach: 5, lasts: 8 hours, ruling: true,
   about: "Hide inside rock, blind but unseen. Breaking the rock throws you out, hurt."}
nondetection:
  {level: 3, school: abjuration, classes: [bard, ranger, wizard], aim: friend, reach: 5,
   lasts: 8 hours, ruling: true, about: "Hide a creature, a place or a thing from divination."}
phantom steed:
  {level: 3, school: illusion, classes: [wizard], ritual: true, time: long, minutes: 1, aim: friend,
   range: 30, lasts: 1 hour, ruling: true,
   about: "A ghostly horse with a speed of 100 ft, which any wound dispels."}
plant growth:
  {level: 3, school: transmutation, classes: [bard, druid, ranger], range: 150, area: sphere,
   size: 100, ruling: true,
   about: "Plants thicken so that moving costs fourfold. Or spend 8 hours to double a harvest."}
protection from energy:
  {level: 3, school: abjuration, classes: [cleric, druid, ranger, sorcerer, wizard], aim: friend,
   reach: 5, concentration: true, lasts: 1 hour,
   options: {fire: {does: {condition: flameproof}}, acid: {does: {condition: acidproof}},
     cold: {does: {condition: frostproof}}, lightning: {does: {condition: stormproof}},
     thunder: {does: {condition: thunderproof}}},
   about: "A friend takes half damage from one element."}
remove curse:
  {level: 3, school: abjuration, classes: [cleric, paladin, warlock, wizard], aim: friend, reach: 5,
   does: [{cure: hexed}, {cure: [cursed, strength_cursed, dexterity_cursed, constitution_cursed,
     wisdom_cursed, charisma_cursed]}, {cure: accursed}],
   leaves: any curse but a spell's,
   about: "Lift the curses on a creature, or free it from a cursed item."}
revivify:
  {level: 3, school: necromancy, classes: [cleric, druid, paladin, ranger], aim: friend, reach: 5,
   does: {does: revive}, about: "Bring back someone who died in the last minute, with 1 hit point."}
sending:
  {level: 3, school: divination, classes: [bard, cleric, wizard], aim: self, ruling: true,
   about: "Send 25 words to someone you know, at any distance, and hear the reply."}
sleet storm:
  {level: 3, school: conjuration, classes: [druid, sorcerer, wizard], range: 150, area: sphere,
   size: 20, save: dexterity, concentration: true, lasts: 1 minute,
   does: [{condition: prone}, {does: distract}],
   lasting: {strikes: [enters, starts], difficult: true, environment: dense_fog},
   about: "Blinding sleet that trips creatures and breaks their concentration."}
slow:
  {level: 3, school: transmutation, classes: [bard, sorcerer, wizard], range: 120, area: cube,
   size: 40, spares: true, targets: 6, save: wisdom, concentration: true, lasts: 1 minute,
   does: {condition: sluggish, repeats: true},
   about: "Up to six foes move at half speed, drop their guard and do less each turn."}
speak with dead:
  {level: 3, school: necromancy, classes: [bard, cleric, wizard], aim: friend, range: 10,
   lasts: 10 minutes, ruling: true,
   about: "A corpse answers five questions from what it knew in life, if it cares to."}
speak with plants:
  {level: 3, school: transmutation, classes: [bard, druid, ranger], aim: self, area: emanation,
   size: 30, lasts: 10 minutes, ruling: true,
   about: "Ask plants about the last day, and have them clear a way or choke one."}
spirit guardians:
  {level: 3, school: conjuration, classes: [cleric], area: emanation, size: 15, spares: true,
   save: wisdom, halves: true, concentration: true, lasts: 10 minutes,
   options: {radiant: {does: {damage: 3d8, kind: radiant}},
     necrotic: {does: {damage: 3d8, kind: necrotic}}},
   lasting: {strikes: [appears, enters, ends], follows: true, difficult: true},
   upcast: {damage: 1d8},
   about: "Spirits circle you, slowing and wounding the foes who come close."}
stinking cloud:
  {level: 3, school: conjuration, classes: [bard, sorcerer, wizard], range: 90, area: sphere,
   size: 20, save: constitution, concentration: true, lasts: 1 minute,
   does: {condition: poisoned, along: retching, until: end of its turn},
   lasting: {strikes: starts, environment: dense_fog},
   about: "A thick, foul fog. Whoever starts a turn in it may do nothing but move."}
tiny hut:
  {level: 3, school: evocation, classes: [bard, wizard], ritual: true, time: long, minutes: 1,
   aim: self, area: emanation, size: 10, lasts: 8 hours, ruling: true,
   about: "A snug dome that keeps out strangers, weather and spells up to level 3."}
tongues:
  {level: 3, school: divination, classes: [bard, cleric, sorcerer, warlock, wizard], aim: friend,
   reach: 5, lasts: 1 hour, ruling: true,
   about: "A friend understands every language, and is understood by all who have one."}
vampiric touch:
  {level: 3, school: necromancy, classes: [sorcerer, warlock, wizard], reach: 5, attack: spell,
   concentration: true, lasts: 1 minute, does: {damage: 3d6, kind: necrotic, feeds: 0.5},
   again: {time: action}, upcast: {damage: 1d6},
   about: "A touch, again each action, that heals you by half of its damage."}
water breathing:
  {level: 3, school: transmutation, classes: [druid, ranger, sorcerer, wizard], ritual: true,
   aim: friend, range: 30, targets: 10, lasts: 24 hours, does: {condition: water_breathing},
   about: "Up to ten friends can breathe under water."}
water walk:
  {level: 3, school: transmutation, classes: [cleric, druid, ranger, sorcerer], ritual: true,
   aim: friend, range: 30, targets: 10, lasts: 1 hour, does: {condition: water_walking},
   about: "Up to ten friends can walk on water."}
wind wall:
  {level: 3, school: evocation, classes: [druid, ranger], range: 120, area: line, size: 50,
   save: strength, halves: true, concentration: true, lasts: 1 minute,
   does: {damage: 4d8, kind: bludgeoning}, lasting: {strikes: appears},
   leaves: "stopping arrows, gases and small fliers",
   about: "An updraught that batters those in it as it rises, and turns arrows aside."}

# Level 4
arcane eye:
  {level: 4, school: divination, classes: [wizard], aim: friend, range: 30, concentration: true,
   lasts: 1 hour, ruling: true,
   about: "Scout through an unseen flying eye, which fits through an inch-wide gap."}
aura of life:
  {level: 4, school: abjuration, classes: [cleric, paladin], aim: friend, area: emanation, size: 30,
   concentration: true, lasts: 10 minutes, does: {condition: vital},
   leaves: raising fallen friends to 1 hit point and guarding maximums,
   about: "Friends near you resist necrotic damage, and do not stay down."}
banishment:
  {level: 4, school: abjuration, classes: [cleric, paladin, sorcerer, warlock, wizard], range: 30,
   save: charisma, concentration: true, lasts: 1 minute, does: {condition: banished},
   upcast: {targets: 1}, leaves: an otherworldly foe's staying away after the minute,
   about: "A foe is out of the fight while you concentrate. Here it keeps its space."}
black tentacles:
  {level: 4, school: conjuration, classes: [wizard], range: 90, area: cube, size: 20,
   save: strength, concentration: true, lasts: 1 minute,
   does: [{damage: 3d6, kind: bludgeoning}, {condition: restrained, escape: 0}],
   lasting: {strikes: [appears, enters, ends], difficult: true},
   about: "Writhing ground that crushes and holds whoever is on it."}
blight:
  {level: 4, school: necromancy, classes: [druid, sorcerer, warlock, wizard], range: 30,
   save: constitution, halves: true, does: {damage: 8d8, kind: necrotic}, upcast: {damage: 1d8},
   about: "Wither one creature. Here plants get a save like any other."}
charm monster:
  {level: 4, school: enchantment, classes: [bard, druid, sorcerer, warlock, wizard], range: 30,
   save: wisdom, lasts: 1 hour, does: {condition: charmed, wakes: true}, upcast: {targets: 1},
   about: "A creature will not harm you until hurt. Here a fight gives it no edge on the save."}
compulsion:
  {level: 4, school: enchantment, classes: [bard], range: 30, targets: 12, save: wisdom,
   concentration: true, lasts: 1 minute, does: {condition: charmed, repeats: true},
   leaves: marching them where you point,
   about: "Charm foes, and use bonus actions to send them all one way."}
confusion:
  {level: 4, school: enchantment, classes: [bard, druid, sorcerer, wizard], range: 90, area: sphere,
   size: 10, save: wisdom, concentration: true, lasts: 1 minute,
   does: {condition: confused, repeats: true}, upcast: {size: 5},
   leaves: "each turn's d10: 1 wanders, 2-6 idles, 7-8 hits anyone, 9-10 acts freely",
   about: "Addled creatures wander, dither or lash out at random."}
conjure minor elementals:
  {level: 4, school: conjuration, classes: [druid, wizard], aim: self, area: emanation, size: 15,
   concentration: true, lasts: 10 minutes, ruling: true,
   about: "Your hits within 15 ft add 2d8 of an element, and foes find the ground hard going."}
conjure woodland beings:
  {level: 4, school: conjuration, classes: [druid, ranger], area: emanation, size: 10, spares: true,
   save: wisdom, halves: true, concentration: true, lasts: 10 minutes,
   does: {damage: 5d8, kind: force}, lasting: {strikes: [appears, enters, ends], follows: true},
   upcast: {damage: 1d8},
   about: "Spirits circle you and batter foes. Here they give no quick Disengage."}
control water:
  {level: 4, school: transmutation, classes: [cleric, druid, wizard], aim: friend, range: 300,
   area: cube, size: 100, save: strength, concentration: true, lasts: 10 minutes, ruling: true,
   about: "Flood, part or turn a body of water, or stir a whirlpool that does 2d8."}
death ward:
  {level: 4, school: abjuration, classes: [cleric, paladin], aim: friend, reach: 5, lasts: 8 hours,
   does: {condition: deathless},
   about: "Once, a blow that would fell a friend leaves 1 hit point. Here death spells still work."}
dimension door:
  {level: 4, school: conjuration, classes: [bard, sorcerer, warlock, wizard], aim: self,
   does: {teleport: 500}, about: "Step to a spot up to 500 ft away. Here you go alone."}
divination:
  {level: 4, school: divination, classes: [cleric, druid, wizard], ritual: true, aim: self,
   ruling: true, about: "Get a true, if cryptic, answer to one question about the coming week."}
dominate beast:
  {level: 4, school: enchantment, classes: [druid, ranger, sorcerer], range: 60, save: wisdom,
   needs: beast, concentration: true, lasts: 1 minute, does: {condition: charmed},
   leaves: your commands and its new save when hurt, about: "Take command of a beast's mind."}
fabricate:
  {level: 4, school: transmutation, classes: [wizard], time: long, minutes: 10, aim: friend,
   range: 120, area: cube, size: 10, ruling: true,
   about: "Turn raw materials into a finished thing, such as a bridge or a rope."}
faithful hound:
  {level: 4, school: conjuration, classes: [wizard], aim: friend, range: 30, save: dexterity,
   lasts: 8 hours, ruling: true,
   about: "An unseen watchdog barks at intruders, and bites a foe beside it for 4d8 force."}
fire shield:
  {level: 4, school: evocation, classes: [druid, sorcerer, wizard], aim: self, lasts: 10 minutes,
   options: {warm: {does: {condition: frostproof}}, chill: {does: {condition: flameproof}}},
   leaves: the 2d8 to whoever hits you in melee,
   about: "Resist cold or fire, and scorch or freeze those who strike you."}
freedom of movement:
  {level: 4, school: abjuration, classes: [bard, cleric, druid, ranger], aim: friend, reach: 5,
   lasts: 1 hour, does: {condition: unfettered}, upcast: {targets: 1},
   about: "Nothing can hold, slow or paralyze a friend. Here rough ground still costs more."}
giant insect:
  {level: 4, school: conjuration, classes: [druid], aim: friend, range: 60, concentration: true,
   lasts: 10 minutes, ruling: true,
   about: "Summon a giant centipede, spider or wasp to fight at your word."}
greater invisibility:
  {level: 4, school: illusion, classes: [bard, sorcerer, wizard], aim: friend, reach: 5,
   concentration: true, lasts: 1 minute, does: {condition: invisible},
   about: "A friend stays invisible even while attacking and casting."}
guardian of faith:
  {level: 4, school: conjuration, classes: [cleric], range: 30, area: sphere, size: 10,
   spares: true, save: dexterity, halves: true, lasts: 8 hours, does: {damage: 20, kind: radiant},
   lasting: {strikes: [enters, starts]}, leaves: its vanishing after 60 damage,
   about: "A spectral sentry smites the foes who come near it."}
hallucinatory terrain:
  {level: 4, school: illusion, classes: [bard, druid, warlock, wizard], time: long, minutes: 10,
   aim: friend, range: 300, area: cube, size: 150, lasts: 24 hours, ruling: true,
   about: "Make wild country look like other country. Investigation sees through it."}
ice storm:
  {level: 4, school: evocation, classes: [druid, sorcerer, wizard], range: 300, area: sphere,
   size: 20, save: dexterity, halves: true, lasts: 1 round,
   does: [{damage: 2d10, kind: bludgeoning}, {damage: 4d6, kind: cold}],
   lasting: {strikes: appears, difficult: true}, upcast: {damage: 1d10},
   about: "Hail pounds an area, and leaves it hard going for a round."}
locate creature:
  {level: 4, school: divination, classes: [bard, cleric, druid, paladin, ranger, wizard], aim: self,
   concentration: true, lasts: 1 hour, ruling: true,
   about: "Sense the way to a known creature within 1,000 ft, unless lead is between."}
phantasmal killer:
  {level: 4, school: illusion, classes: [bard, wizard], range: 120, save: wisdom, halves: true,
   concentration: true, lasts: 1 minute,
   does: [{damage: 4d10, kind: psychic},
     {condition: hag_ridden, repeats: true, hurts: 4d10, kind: psychic, hurts_at: end}],
   upcast: {damage: 1d10, hurts: 1d10},
   about: "A private nightmare wounds and unnerves a foe until it saves."}
polymorph:
  {level: 4, school: transmutation, classes: [bard, druid, sorcerer, wizard], range: 60,
   save: wisdom, concentration: true, lasts: 1 hour, ruling: true,
   about: "Turn a creature into a beast no mightier than itself, until that form's health is gone."}
private sanctum:
  {level: 4, school: abjuration, classes: [wizard], time: long, minutes: 10, aim: friend,
   range: 120, area: cube, size: 100, lasts: 24 hours, upcast: {size: 100}, ruling: true,
   about: "Proof a place against eavesdropping, scrying and teleporting."}
resilient sphere:
  {level: 4, school: abjuration, classes: [wizard], range: 30, needs: large or smaller,
   concentration: true, lasts: 1 minute, does: {condition: enclosed},
   options: {foe: {save: dexterity}, friend: {aim: friend}},
   about: "Seal a creature in a bubble that nothing crosses. Here it can only roll along."}
secret chest:
  {level: 4, school: conjuration, classes: [wizard], aim: friend, reach: 5, lasts: 30 days,
   ruling: true, about: "Stow a chest on the Ethereal Plane, and call it back at will."}
stone shape:
  {level: 4, school: transmutation, classes: [cleric, druid, wizard], aim: friend, reach: 5,
   ruling: true, about: "Mould 5 ft of stone into a gap, a seal or a simple object."}
stoneskin:
  {level: 4, school: transmutation, classes: [druid, ranger, sorcerer, wizard], aim: friend,
   reach: 5, concentration: true, lasts: 1 hour, does: {condition: stoneskinned},
   about: "A friend takes half of bludgeoning, piercing and slashing damage."}
vitriolic sphere:
  {level: 4, school: evocation, classes: [sorcerer, wizard], range: 150, area: sphere, size: 20,
   save: dexterity, halves: true,
   does: [{damage: 10d4, kind: acid},
     {condition: corroding, hurts: 5d4, kind: acid, hurts_at: end, until: end of its turn}],
   upcast: {damage: 2d4}, about: "A burst of acid that bites again a turn later."}
wall of fire:
  {level: 4, school: evocation, classes: [druid, sorcerer, wizard], range: 120, area: line,
   size: 60, save: dexterity, halves: true, concentration: true, lasts: 1 minute,
   does: {damage: 5d8, kind: fire}, lasting: {strikes: [appears, enters, ends]},
   upcast: {damage: 1d8},
   about: "A line of flame. Here it burns only those in it, always allows a save and hides nothing."}

# Level 5
animate objects:
  {level: 5, school: transmutation, classes: [bard, sorcerer, wizard], aim: friend, range: 120,
   concentration: true, lasts: 1 minute, ruling: true,
   about: "Loose objects come alive and fight for you: as many as your casting modifier."}
antilife shell:
  {level: 5, school: abjuration, classes: [druid], aim: self, area: emanation, size: 10,
   concentration: true, lasts: 1 hour, ruling: true,
   about: "Only constructs and undead can come or reach within 10 ft of you."}
arcane hand:
  {level: 5, school: evocation, classes: [sorcerer, wizard], range: 120, attack: spell,
   concentration: true, lasts: 1 minute, does: {damage: 5d8, kind: force}, again: {time: bonus},
   by_proxy: true, upcast: {damage: 2d8}, leaves: "its shoving, grasping and shielding",
   about: "A giant hand that punches, or does other work, for a bonus action."}
awaken:
  {level: 5, school: transmutation, classes: [bard, druid], time: long, minutes: 480, aim: friend,
   reach: 5, ruling: true,
   about: "Give a beast or a plant wits and speech. It is your friend for 30 days."}
cloudkill:
  {level: 5, school: conjuration, classes: [sorcerer, wizard], range: 120, area: sphere, size: 20,
   save: constitution, halves: true, concentration: true, lasts: 10 minutes,
   does: {damage: 5d8, kind: poison},
   lasting: {strikes: [appears, enters, ends], environment: dense_fog}, upcast: {damage: 1d8},
   about: "A thick and deadly fog. Here it does not drift."}
commune:
  {level: 5, school: divination, classes: [cleric], ritual: true, time: long, minutes: 1, aim: self,
   lasts: 1 minute, ruling: true, about: "Ask your god three questions, each answered yes or no."}
commune with nature:
  {level: 5, school: divination, classes: [druid, ranger], ritual: true, time: long, minutes: 1,
   aim: self, ruling: true,
   about: "Learn three facts about the wild land for 3 miles, or caves for 300 ft."}
cone of cold:
  {level: 5, school: evocation, classes: [druid, sorcerer, wizard], area: cone, size: 60,
   save: constitution, halves: true, does: {damage: 8d8, kind: cold}, upcast: {damage: 1d8},
   about: "A killing frost over everything before you."}
conjure elemental:
  {level: 5, school: conjuration, classes: [druid, wizard], range: 60, area: sphere, size: 5,
   save: dexterity, concentration: true, lasts: 10 minutes, ruling: true,
   about: "A fixed spirit seizes one foe beside it for 8d8, then 4d8 a turn until it saves."}
contact other plane:
  {level: 5, school: divination, classes: [warlock, wizard], ritual: true, time: long, minutes: 1,
   aim: self, lasts: 1 minute, ruling: true,
   about: "Five one-word answers, if you pass a DC 15 Intelligence save. If not, 6d6 and a stupor."}
contagion:
  {level: 5, school: necromancy, classes: [cleric, druid], reach: 5, save: constitution,
   lasts: 7 days, does: [{damage: 11d8, kind: necrotic}, {condition: poisoned, repeats: true}],
   leaves: "the best of five saves, and the weakened ability",
   about: "A plague touch, whose sickness may last a week."}
creation:
  {level: 5, school: illusion, classes: [sorcerer, wizard], time: long, minutes: 1, aim: friend,
   range: 30, area: cube, size: 5, lasts: 24 hours, upcast: {size: 5}, ruling: true,
   about: "Make a plain object from shadow. Wood lasts a day, and finer stuff far less."}
dispel evil and good:
  {level: 5, school: abjuration, classes: [cleric, paladin], aim: self, concentration: true,
   lasts: 1 minute, does: {condition: protected},
   leaves: ending it to break an enchantment or dismiss a foe,
   about: "Undead and otherworldly foes attack you badly, and you can send one home."}
dominate person:
  {level: 5, school: enchantment, classes: [bard, sorcerer, wizard], range: 60, save: wisdom,
   needs: humanoid, concentration: true, lasts: 1 minute, does: {condition: charmed},
   leaves: your commands and its new save when hurt, about: "Take command of a person's mind."}
dream:
  {level: 5, school: illusion, classes: [bard, warlock, wizard], time: long, minutes: 1, aim: self,
   save: wisdom, lasts: 8 hours, ruling: true,
   about: "Talk with a distant sleeper, or ruin its rest with a nightmare for 3d6."}
flame strike:
  {level: 5, school: evocation, classes: [cleric], range: 60, area: sphere, size: 10,
   save: dexterity, halves: true, does: [{damage: 5d6, kind: fire}, {damage: 5d6, kind: radiant}],
   upcast: {damage: 2d6}, about: "A pillar of holy fire. Here all that a higher slot adds is fire."}
geas:
  {level: 5, school: enchantment, classes: [bard, cleric, druid, paladin, wizard], time: long,
   minutes: 1, range: 60, save: wisdom, lasts: 30 days, ruling: true,
   about: "Charm a creature into a task for a month, on pain of 5d10 psychic damage a day."}
greater restoration:
  {level: 5, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], aim: friend,
   reach: 5, does: {cure: [petrified, charmed, befuddled, hexed, cursed]},
   leaves: "exhaustion, other curses, and drained abilities or hit points",
   about: "Undo one grave affliction, such as being turned to stone."}
hallow:
  {level: 5, school: abjuration, classes: [cleric], time: long, minutes: 1440, aim: friend,
   reach: 5, area: sphere, size: 60, lasts: 30 days, ruling: true,
   about: "Consecrate ground against undead and otherworldly beings, with one boon or bane."}
hold monster:
  {level: 5, school: enchantment, classes: [bard, sorcerer, warlock, wizard], range: 90,
   save: wisdom, concentration: true, lasts: 1 minute, does: {condition: paralyzed, repeats: true},
   upcast: {targets: 1}, about: "Freeze any creature in place, open to critical hits."}
insect plague:
  {level: 5, school: conjuration, classes: [cleric, druid, sorcerer], range: 300, area: sphere,
   size: 20, save: constitution, halves: true, concentration: true, lasts: 10 minutes,
   does: {damage: 4d10, kind: piercing},
   lasting: {strikes: [appears, enters, ends], difficult: true}, upcast: {damage: 1d10},
   about: "A biting swarm that is slow to wade through."}
legend lore:
  {level: 5, school: divination, classes: [bard, cleric, wizard], time: long, minutes: 10,
   aim: self, ruling: true, about: "Learn the lore of a famous person, place or thing."}
mass cure wounds:
  {level: 5, school: abjuration, classes: [bard, cleric, druid], aim: friend, range: 60,
   area: sphere, size: 30, targets: 6, does: {heal: "5d8+{mod}"}, upcast: {heal: 1d8},
   about: "Strong healing for six friends in an area."}
mislead:
  {level: 5, school: illusion, classes: [bard, warlock, wizard], aim: self, concentration: true,
   lasts: 1 hour, does: {condition: veiled}, leaves: the double,
   about: "Vanish, and leave a double that you can steer and see through."}
modify memory:
  {level: 5, school: enchantment, classes: [bard, wizard], range: 30, save: wisdom,
   concentration: true, lasts: 1 minute,
   does: {condition: charmed, along: incapacitated, wakes: true}, leaves: the changed memory,
   about: "Entrance a creature, and rewrite ten minutes of its last day."}
passwall:
  {level: 5, school: transmutation, classes: [wizard], aim: friend, range: 30, area: line, size: 20,
   lasts: 1 hour, ruling: true, about: "Open a passage 20 ft deep through wood, plaster or stone."}
planar binding:
  {level: 5, school: abjuration, classes: [bard, cleric, druid, warlock, wizard], time: long,
   minutes: 60, range: 60, save: charisma, lasts: 24 hours, ruling: true,
   about: "Force a celestial, an elemental, a fey or a fiend to serve you."}
raise dead:
  {level: 5, school: necromancy, classes: [bard, cleric, paladin], time: long, minutes: 60,
   aim: friend, reach: 5, ruling: true,
   about: "Revive someone dead up to 10 days, at 1 hit point and with -4 to rolls that rest mends."}
reincarnate:
  {level: 5, school: necromancy, classes: [druid], time: long, minutes: 60, aim: friend, reach: 5,
   ruling: true, about: "Someone dead up to 10 days returns in a new body, of a random species."}
scrying:
  {level: 5, school: divination, classes: [bard, cleric, druid, warlock, wizard], time: long,
   minutes: 10, aim: self, save: wisdom, concentration: true, lasts: 10 minutes, ruling: true,
   about: "Watch and hear a distant creature that fails a Wisdom save, or a place you have seen."}
seeming:
  {level: 5, school: illusion, classes: [bard, sorcerer, wizard], aim: friend, range: 30,
   save: charisma, lasts: 8 hours, ruling: true,
   about: "Disguise any number of creatures. A touch or Investigation gives it away."}
summon dragon:
  {level: 5, school: conjuration, classes: [wizard], aim: friend, range: 60, concentration: true,
   lasts: 1 hour, ruling: true, about: "A dragon spirit fights at your word."}
telekinesis:
  {level: 5, school: transmutation, classes: [sorcerer, wizard], range: 60, save: strength,
   needs: huge or smaller, concentration: true, lasts: 10 minutes,
   does: {condition: restrained, until: end of my turn}, again: {time: action},
   leaves: moving a creature or an object 30 ft,
   about: "Grip and move things by thought, an action a time."}
telepathic bond:
  {level: 5, school: divination, classes: [bard, wizard], ritual: true, aim: friend, range: 30,
   targets: 8, lasts: 1 hour, ruling: true,
   about: "Eight friends can talk mind to mind, at any distance."}
teleportation circle:
  {level: 5, school: conjuration, classes: [bard, sorcerer, warlock, wizard], time: long,
   minutes: 1, aim: friend, range: 10, area: sphere, size: 5, lasts: 1 round, ruling: true,
   about: "Open a brief way to a permanent circle whose sigils you know."}
tree stride:
  {level: 5, school: conjuration, classes: [druid, ranger], aim: self, concentration: true,
   lasts: 1 minute, ruling: true,
   about: "Once a turn, step into a tree and out of another of its kind within 500 ft."}
wall of force:
  {level: 5, school: evocation, classes: [wizard], range: 120, area: line, size: 100,
   concentration: true, lasts: 10 minutes, ruling: true,
   about: "An unseen wall or dome that nothing passes. Only disintegrate breaks it."}
wall of stone:
  {level: 5, school: evocation, classes: [druid, sorcerer, wizard], range: 120, area: line,
   size: 100, concentration: true, lasts: 10 minutes, ruling: true,
   about: "Raise a wall or a bridge, with 180 hit points a panel. Kept up in full, it stays."}

# Level 6
blade barrier:
  {level: 6, school: evocation, classes: [cleric], range: 90, area: line, size: 100,
   save: dexterity, halves: true, concentration: true, lasts: 10 minutes,
   does: {damage: 6d10, kind: force}, lasting: {strikes: [appears, enters, ends], difficult: true},
   about: "A line of whirling knives. Here it gives no cover."}
chain lightning:
  {level: 6, school: evocation, classes: [sorcerer, wizard], range: 150, targets: 4,
   save: dexterity, halves: true, does: {damage: 10d8, kind: lightning}, upcast: {targets: 1},
   about: "Lightning forks to four foes: here, any that are in range."}
circle of death:
  {level: 6, school: necromancy, classes: [sorcerer, warlock, wizard], range: 150, area: sphere,
   size: 60, save: constitution, halves: true, does: {damage: 8d8, kind: necrotic},
   upcast: {damage: 2d8}, about: "A vast ripple of decay, which spares nobody."}
conjure fey:
  {level: 6, school: conjuration, classes: [druid], range: 60, attack: spell, concentration: true,
   lasts: 10 minutes,
   does: [{damage: "3d12+{mod}", kind: psychic}, {condition: frightened, until: start of my turn}],
   by_proxy: true, again: {time: bonus}, upcast: {damage: 1d12},
   about: "A dread spirit strikes for a bonus action: here, at any foe in range."}
contingency:
  {level: 6, school: abjuration, classes: [wizard], time: long, minutes: 10, aim: self,
   lasts: 10 days, ruling: true,
   about: "Store a spell of up to level 5, to fall on you when something you name happens."}
create undead:
  {level: 6, school: necromancy, classes: [cleric, warlock, wizard], time: long, minutes: 1,
   aim: friend, range: 10, ruling: true,
   about: "By night, raise three ghouls, which obey you for a day."}
disintegrate:
  {level: 6, school: transmutation, classes: [sorcerer, wizard], range: 60, save: dexterity,
   does: [{damage: 10d6+40, kind: force}, {does: kill, when: down}], upcast: {damage: 3d6},
   about: "All or nothing: whoever it fells is dust. Here it works only on creatures."}
eyebite:
  {level: 6, school: necromancy, classes: [bard, sorcerer, warlock, wizard], range: 60,
   save: wisdom, concentration: true, lasts: 1 minute,
   options: {sleep: {does: {condition: asleep, wakes: true}},
     panic: {does: {condition: frightened, along: fleeing}}, sicken: {does: {condition: poisoned}}},
   again: {time: action},
   about: "Each action, a look sleeps, routs or sickens. Here you may retry a foe that saved."}
find the path:
  {level: 6, school: divination, classes: [bard, cleric, druid], time: long, minutes: 1, aim: self,
   concentration: true, lasts: 1 day, ruling: true,
   about: "Know the shortest way to a fixed place that you are familiar with."}
flesh to stone:
  {level: 6, school: transmutation, classes: [druid, sorcerer, wizard], range: 60,
   save: constitution, needs: not construct, concentration: true, lasts: 1 minute,
   does: [{condition: restrained, repeats: true},
     {condition: rooted, even_so: true, until: start of my turn}],
   leaves: counting three saves to go free or three failures to be petrified,
   about: "A foe stiffens, and may turn to stone for good."}
forbiddance:
  {level: 6, school: abjuration, classes: [cleric], ritual: true, time: long, minutes: 10,
   aim: friend, reach: 5, area: cube, size: 200, lasts: 1 day, ruling: true,
   about: "Bar a place to teleporting. Chosen undead or otherworldly kinds take 5d10 in it."}
freezing sphere:
  {level: 6, school: evocation, classes: [sorcerer, wizard], range: 300, area: sphere, size: 60,
   save: constitution, halves: true, does: {damage: 10d6, kind: cold}, upcast: {damage: 1d6},
   about: "A vast burst of cold. Here it cannot be kept for later, and freezes no water."}
globe of invulnerability:
  {level: 6, school: abjuration, classes: [sorcerer, wizard], aim: self, area: emanation, size: 10,
   concentration: true, lasts: 1 minute, ruling: true,
   about: "Spells of up to level 5 from outside do nothing within this fixed globe."}
guards and wards:
  {level: 6, school: abjuration, classes: [bard, wizard], time: long, minutes: 60, aim: friend,
   reach: 5, area: cube, size: 50, lasts: 24 hours, ruling: true,
   about: "Fill a stronghold with fog, locked doors, webs and one more trick."}
harm:
  {level: 6, school: necromancy, classes: [cleric], range: 60, save: constitution, halves: true,
   does: {damage: 14d6, kind: necrotic, drains: true},
   about: "A wasting sickness that also lowers a foe's full hit points."}
heal:
  {level: 6, school: abjuration, classes: [cleric, druid], aim: friend, range: 60,
   does: [{heal: 70}, {cure: blinded}, {cure: deafened}, {cure: poisoned}, {cure: befuddled}],
   upcast: {heal: 10}, about: "Restore 70 hit points, with sight, hearing and health."}
heroes' feast:
  {level: 6, school: conjuration, classes: [bard, cleric, druid], time: long, minutes: 10,
   aim: friend, reach: 5, targets: 12,
   does: [{maximum: 2d10}, {cure: poisoned}, {cure: frightened},
     {condition: feasted, lasts: 24 hours}],
   about: "A meal against fear and poison, worth 2d10 hit points. Here eating takes no time."}
instant summons:
  {level: 6, school: conjuration, classes: [wizard], ritual: true, time: long, minutes: 1,
   aim: friend, reach: 5, lasts: 30 days, ruling: true,
   about: "Mark a small object, so that crushing a sapphire brings it to your hand."}
irresistible dance:
  {level: 6, school: enchantment, classes: [bard, wizard], range: 30, save: wisdom,
   concentration: true, lasts: 1 minute,
   does: [{condition: charmed, along: dancing, repeats: true},
     {condition: rooted, even_so: true, until: end of its turn}],
   leaves: the action that each new save costs,
   about: "A foe capers on the spot, clumsy and easy to hit."}
magic jar:
  {level: 6, school: necromancy, classes: [wizard], time: long, minutes: 1, aim: self,
   save: charisma, lasts: 30 days, ruling: true,
   about: "Put your soul in a vessel, and from it possess a person within 100 ft."}
mass suggestion:
  {level: 6, school: enchantment, classes: [bard, sorcerer, wizard], range: 60, targets: 12,
   save: wisdom, lasts: 24 hours, does: {condition: charmed, wakes: true},
   leaves: carrying out the suggestion,
   about: "Twelve creatures follow a harmless-sounding plan of 25 words, unless hurt."}
move earth:
  {level: 6, school: transmutation, classes: [druid, sorcerer, wizard], aim: friend, range: 120,
   area: cube, size: 40, concentration: true, lasts: 2 hours, ruling: true,
   about: "Slowly raise or dig soil, sand or clay by up to 20 ft. Stone does not shift."}
planar ally:
  {level: 6, school: conjuration, classes: [cleric], time: long, minutes: 10, aim: friend,
   range: 60, ruling: true,
   about: "A great power sends you a servant, which will help for a price."}
programmed illusion:
  {level: 6, school: illusion, classes: [bard, wizard], aim: friend, range: 120, area: cube,
   size: 30, lasts: 30 days, ruling: true,
   about: "Set an illusion of up to five minutes to play whenever its trigger is met."}
sunbeam:
  {level: 6, school: evocation, classes: [cleric, druid, sorcerer, wizard], area: line, size: 60,
   save: constitution, halves: true, concentration: true, lasts: 1 minute,
   does: [{damage: 6d8, kind: radiant}, {condition: blinded, until: start of my turn}],
   again: {time: action},
   about: "A blinding ray for each action. Here it does not light the place."}
transport via plants:
  {level: 6, school: conjuration, classes: [druid], aim: friend, range: 10, lasts: 1 minute,
   ruling: true, about: "Walk into one large plant, and out of any other that you have seen."}
true seeing:
  {level: 6, school: divination, classes: [bard, cleric, sorcerer, warlock, wizard], aim: friend,
   reach: 5, lasts: 1 hour, does: {condition: true_sighted},
   leaves: seeing through illusions and changed shapes,
   about: "A friend sees things as they are, in any darkness, for 120 ft."}
wall of ice:
  {level: 6, school: evocation, classes: [wizard], range: 120, area: line, size: 100,
   save: dexterity, halves: true, concentration: true, lasts: 10 minutes,
   does: {damage: 10d6, kind: cold}, lasting: {strikes: appears}, upcast: {damage: 2d6},
   leaves: "the wall itself, and the 5d6 for passing a breach",
   about: "A wall that freezes those in its way. Each 10 ft has 30 hit points."}
wall of thorns:
  {level: 6, school: conjuration, classes: [druid], range: 120, area: line, size: 60,
   save: dexterity, halves: true, concentration: true, lasts: 10 minutes,
   does: {damage: 7d8, kind: piercing},
   lasting: {strikes: [appears, enters, ends], difficult: true}, upcast: {damage: 1d8},
   about: "A hedge that tears at those in it. Here it only halves speed, and hides nothing."}
wind walk:
  {level: 6, school: transmutation, classes: [druid], time: long, minutes: 1, aim: friend,
   range: 30, targets: 11, lasts: 8 hours, ruling: true,
   about: "You and ten friends travel as clouds, at 300 ft. Changing back takes a minute."}
word of recall:
  {level: 6, school: conjuration, classes: [cleric], aim: friend, range: 5, targets: 6,
   ruling: true, about: "Whisk yourself and five friends to a sanctuary that you have prepared."}

# Level 7
arcane sword:
  {level: 7, school: evocation, classes: [bard, wizard], range: 90, attack: spell,
   concentration: true, lasts: 1 minute, does: {damage: "4d12+{mod}", kind: force},
   by_proxy: true, again: {time: bonus},
   about: "A floating sword strikes for a bonus action: here, at any foe in range."}
conjure celestial:
  {level: 7, school: conjuration, classes: [cleric], range: 90, area: sphere, size: 10,
   spares: true, save: dexterity, halves: true, concentration: true, lasts: 10 minutes,
   does: {damage: 6d12, kind: radiant}, lasting: {strikes: [appears, enters, ends]},
   again: {time: free, once_a_round: true}, upcast: {damage: 1d12},
   leaves: healing friends in it by 4d12 and your modifier,
   about: "A pillar of light, moved freely, that sears foes and mends friends."}
delayed blast fireball:
  {level: 7, school: evocation, classes: [sorcerer, wizard], range: 150, area: sphere, size: 20,
   save: dexterity, halves: true, concentration: true, lasts: 1 minute,
   does: {damage: 12d6, kind: fire}, upcast: {damage: 1d6},
   leaves: holding the blast back for 1d6 more a turn,
   about: "A great fireball, which grows if it is kept waiting."}
divine word:
  {level: 7, school: evocation, classes: [cleric], time: bonus, range: 30, targets: 12,
   save: charisma,
   does: [{does: kill, when: at most 20}, {condition: stunned, along: [blinded, deafened],
     lasts: 1 hour, when: [at most 30, not at most 20]},
     {condition: blinded, along: deafened, lasts: 10 minutes, when: [at most 40, not at most 30]},
     {condition: deafened, lasts: 1 minute, when: [at most 50, not at most 40]}],
   leaves: sending otherworldly foes home,
   about: "A word that deafens, blinds, stuns or kills foes of 50 hit points or fewer."}
etherealness:
  {level: 7, school: conjuration, classes: [bard, cleric, sorcerer, warlock, wizard], aim: self,
   lasts: 8 hours, does: {condition: ethereal}, leaves: being unseen and wholly out of reach,
   about: "Slip half out of the world, and pass through walls."}
finger of death:
  {level: 7, school: necromancy, classes: [sorcerer, warlock, wizard], range: 60,
   save: constitution, halves: true, does: {damage: 7d8+30, kind: necrotic},
   leaves: the zombie that a slain person becomes,
   about: "Point, and a life gutters. A person killed so rises to serve you."}
fire storm:
  {level: 7, school: evocation, classes: [cleric, druid, sorcerer], range: 150, area: cube,
   size: 30, save: dexterity, halves: true, does: {damage: 7d10, kind: fire},
   about: "A sheet of flame. Here its ten cubes are laid as one 30 ft square."}
forcecage:
  {level: 7, school: evocation, classes: [bard, warlock, wizard], range: 100, area: cube, size: 20,
   save: charisma, concentration: true, lasts: 1 hour, ruling: true,
   about: "An unbreakable cage. Even teleporting out takes a Charisma save."}
magnificent mansion:
  {level: 7, school: conjuration, classes: [bard, wizard], time: long, minutes: 1, aim: friend,
   range: 300, lasts: 24 hours, ruling: true,
   about: "A hidden door leads to a safe house, with servants and a banquet."}
mirage arcane:
  {level: 7, school: illusion, classes: [bard, druid, wizard], time: long, minutes: 10, aim: self,
   lasts: 10 days, ruling: true,
   about: "Up to a square mile in sight looks and feels like other country."}
plane shift:
  {level: 7, school: conjuration, classes: [cleric, druid, sorcerer, warlock, wizard], aim: friend,
   reach: 5, targets: 9, ruling: true, about: "Take yourself and eight friends to another plane."}
prismatic spray:
  {level: 7, school: evocation, classes: [bard, sorcerer, wizard], area: cone, size: 60,
   save: dexterity, halves: true, ruling: true,
   about: "A d8 each: 1-5 do 12d6 of an element, 6 petrifies, 7 blinds and banishes, 8 is two."}
project image:
  {level: 7, school: illusion, classes: [bard, wizard], aim: friend, range: 2640000,
   concentration: true, lasts: 1 day, ruling: true,
   about: "See, hear and speak through a double, at a place you know within 500 miles."}
regenerate:
  {level: 7, school: transmutation, classes: [bard, cleric, druid], time: long, minutes: 1,
   aim: friend, reach: 5, lasts: 1 hour, does: [{heal: 4d8+15}, {condition: regenerating}],
   about: "Heal a friend, who then regains 1 hit point a round."}
resurrection:
  {level: 7, school: necromancy, classes: [bard, cleric], time: long, minutes: 60, aim: friend,
   reach: 5, ruling: true,
   about: "Revive someone dead up to a century, whole but with -4 to rolls that rest mends."}
reverse gravity:
  {level: 7, school: transmutation, classes: [druid, sorcerer, wizard], range: 100, area: sphere,
   size: 50, save: dexterity, concentration: true, lasts: 1 minute, ruling: true,
   about: "All that is loose falls 100 ft upwards. A Dexterity save grabs a hold."}
sequester:
  {level: 7, school: transmutation, classes: [wizard], aim: friend, reach: 5, lasts: 30 days,
   ruling: true,
   about: "Hide a thing or a willing sleeper from all eyes and magic, until a set event."}
simulacrum:
  {level: 7, school: illusion, classes: [wizard], time: long, minutes: 720, aim: friend, reach: 5,
   lasts: 30 days, ruling: true,
   about: "Make an obedient snow copy of a beast or a person, with half its hit points."}
symbol:
  {level: 7, school: abjuration, classes: [bard, cleric, druid, wizard], time: long, minutes: 1,
   aim: friend, reach: 5, area: sphere, size: 60, lasts: 30 days, ruling: true,
   about: "A hidden glyph of death (10d10), discord, fear, pain, sleep or stunning."}
teleport:
  {level: 7, school: conjuration, classes: [bard, sorcerer, wizard], aim: friend, range: 10,
   targets: 9, ruling: true,
   about: "Take yourself and eight friends far away. The less known the place, the more risk."}

# Level 8
animal shapes:
  {level: 8, school: transmutation, classes: [druid], aim: friend, range: 30, lasts: 24 hours,
   ruling: true, about: "Turn any number of friends into beasts of up to challenge 4."}
antimagic field:
  {level: 8, school: abjuration, classes: [cleric, wizard], aim: self, area: emanation, size: 10,
   concentration: true, lasts: 1 hour, ruling: true,
   about: "No spell or magic item works within 10 ft of you."}
antipathy/sympathy:
  {level: 8, school: enchantment, classes: [bard, druid, wizard], time: long, minutes: 60,
   aim: friend, range: 60, save: wisdom, lasts: 10 days, ruling: true,
   about: "A thing repels or lures one kind of creature from 120 ft away."}
befuddlement:
  {level: 8, school: enchantment, classes: [bard, druid, warlock, wizard], range: 150,
   save: intelligence, halves: true,
   does: [{damage: 10d12, kind: psychic}, {condition: befuddled, lasts: 30 days}],
   about: "Shatter a mind, so that it casts no spell for a month."}
clone:
  {level: 8, school: necromancy, classes: [wizard], time: long, minutes: 60, aim: friend, reach: 5,
   ruling: true, about: "Grow a spare body in 120 days, to which a soul moves on death."}
control weather:
  {level: 8, school: transmutation, classes: [cleric, druid, wizard], time: long, minutes: 10,
   aim: self, concentration: true, lasts: 8 hours, ruling: true,
   about: "Outdoors, shift the rain, warmth and wind for 5 miles, a step at a time."}
demiplane:
  {level: 8, school: conjuration, classes: [sorcerer, warlock, wizard], aim: friend, range: 60,
   lasts: 1 hour, ruling: true, about: "Open a door to a private 30 ft room outside the world."}
dominate monster:
  {level: 8, school: enchantment, classes: [bard, sorcerer, warlock, wizard], range: 60,
   save: wisdom, concentration: true, lasts: 1 hour, does: {condition: charmed},
   leaves: your commands and its new save when hurt, about: "Take command of any creature's mind."}
earthquake:
  {level: 8, school: transmutation, classes: [cleric, druid, sorcerer], range: 500, area: sphere,
   size: 100, save: dexterity, concentration: true, lasts: 1 minute,
   does: [{condition: prone}, {does: distract}],
   lasting: {strikes: [appears, ends], difficult: true}, leaves: fissures and falling buildings,
   about: "The ground heaves, felling creatures and breaking their concentration."}
glibness:
  {level: 8, school: enchantment, classes: [bard, warlock], aim: self, lasts: 1 hour, ruling: true,
   about: "Your Charisma checks roll at least 15, and magic takes your lies for truth."}
holy aura:
  {level: 8, school: abjuration, classes: [cleric], aim: friend, area: emanation, size: 30,
   concentration: true, lasts: 1 minute, does: {condition: haloed},
   leaves: blinding the fiends and undead that hit them,
   about: "Friends near you as you cast it save with advantage, and are hard to hit."}
incendiary cloud:
  {level: 8, school: conjuration, classes: [druid, sorcerer, wizard], range: 150, area: sphere,
   size: 20, save: dexterity, halves: true, concentration: true, lasts: 1 minute,
   does: {damage: 10d8, kind: fire},
   lasting: {strikes: [appears, enters, ends], environment: dense_fog},
   about: "A thick cloud of embers. Here it does not drift."}
maze:
  {level: 8, school: conjuration, classes: [wizard], range: 60, concentration: true,
   lasts: 10 minutes, does: {condition: banished},
   leaves: its DC 20 Investigation check each turn to get out,
   about: "Lose a foe in a labyrinth, with no save. Here it keeps its space."}
mind blank:
  {level: 8, school: abjuration, classes: [bard, wizard], aim: friend, reach: 5, lasts: 24 hours,
   does: {condition: inscrutable},
   about: "A friend is proof against psychic damage, charms and prying magic."}
power word stun:
  {level: 8, school: enchantment, classes: [bard, sorcerer, warlock, wizard], range: 60,
   save: constitution,
   does: [{condition: stunned, even_so: true, when: at most 150, repeats: true, lasts: 30 days},
     {condition: rooted, even_so: true, when: not at most 150, until: start of my turn}],
   about: "Stun a foe of 150 hit points or fewer outright. Only later saves can free it."}
sunburst:
  {level: 8, school: evocation, classes: [cleric, druid, sorcerer, wizard], range: 150,
   area: sphere, size: 60, save: constitution, halves: true,
   does: [{damage: 12d6, kind: radiant}, {condition: blinded, lasts: 1 minute, repeats: true}],
   about: "A vast, blinding flash. Here it does not end magical darkness."}
tsunami:
  {level: 8, school: conjuration, classes: [druid], time: long, minutes: 1, range: 5280, area: line,
   size: 300, save: strength, halves: true, concentration: true, lasts: 6 rounds,
   ruling: true,
   about: "A wave of 6d10 bludgeoning that rolls on 50 ft a round, weakening as it goes."}

# Level 9
astral projection:
  {level: 9, school: necromancy, classes: [cleric, warlock, wizard], time: long, minutes: 60,
   aim: friend, range: 10, targets: 9, lasts: 30 days, ruling: true,
   about: "You and eight friends leave your bodies, and travel the Astral Plane."}
foresight:
  {level: 9, school: divination, classes: [bard, druid, warlock, wizard], time: long, minutes: 1,
   aim: friend, reach: 5, lasts: 8 hours, does: {condition: prescient},
   about: "A friend has advantage on every d20, and attacks on it have disadvantage."}
gate:
  {level: 9, school: conjuration, classes: [cleric, sorcerer, warlock, wizard], aim: friend,
   range: 60, concentration: true, lasts: 1 minute, ruling: true,
   about: "Open a portal to another plane, or drag a named being through it."}
imprisonment:
  {level: 9, school: abjuration, classes: [warlock, wizard], time: long, minutes: 1, range: 30,
   save: wisdom, lasts: 30 days, ruling: true,
   about: "Bury, chain, shrink, exile or lull a creature, until a condition of yours is met."}
mass heal:
  {level: 9, school: abjuration, classes: [cleric], aim: friend, range: 60, targets: 7,
   does: [{heal: 100}, {cure: blinded}, {cure: deafened}, {cure: poisoned}],
   about: "Share out 700 hit points, with sight and health: here, 100 each to seven friends."}
meteor swarm:
  {level: 9, school: evocation, classes: [sorcerer, wizard], range: 5280, area: sphere, size: 40,
   save: dexterity, halves: true,
   does: [{damage: 20d6, kind: fire}, {damage: 20d6, kind: bludgeoning}],
   leaves: the other three meteors, about: "Four falling stars, each of which levels a wide area."}
power word heal:
  {level: 9, school: enchantment, classes: [bard, cleric], aim: friend, range: 60,
   does: [{heal: 1000}, {cure: charmed}, {cure: frightened}, {cure: paralyzed}, {cure: held},
     {cure: poisoned}, {cure: stunned}, {cure: prone}],
   about: "A friend is made whole, free and upright."}
power word kill:
  {level: 9, school: enchantment, classes: [bard, sorcerer, warlock, wizard], range: 60,
   does: [{does: kill, when: at most 100}, {damage: 12d12, kind: psychic, when: not at most 100}],
   about: "A foe of 100 hit points or fewer dies, with no save. Any other is badly hurt."}
prismatic wall:
  {level: 9, school: abjuration, classes: [bard, wizard], range: 60, area: line, size: 90,
   save: dexterity, halves: true, lasts: 10 minutes, ruling: true,
   about: "A blinding wall of seven layers: five do 12d6, one petrifies and one banishes."}
shapechange:
  {level: 9, school: transmutation, classes: [druid, wizard], aim: self, concentration: true,
   lasts: 1 hour, ruling: true,
   about: "Take the forms of living creatures up to your level, and keep your mind and spells."}
storm of vengeance:
  {level: 9, school: conjuration, classes: [druid], range: 5280, area: sphere, size: 300,
   save: constitution, concentration: true, lasts: 1 minute,
   does: [{damage: 2d6, kind: thunder}, {condition: deafened}], lasting: {strikes: appears},
   leaves: "the acid, lightning, hail and frost of later turns",
   about: "A huge storm that brings a new horror each round."}
time stop:
  {level: 9, school: transmutation, classes: [sorcerer, wizard], aim: self, ruling: true,
   about: "Take 1d4+1 turns in a row, so long as you affect nobody else."}
true polymorph:
  {level: 9, school: transmutation, classes: [bard, warlock, wizard], range: 30, save: wisdom,
   concentration: true, lasts: 1 hour, ruling: true,
   about: "Turn a creature or an object into another. Kept up in full, it stays so."}
true resurrection:
  {level: 9, school: necromancy, classes: [cleric, druid], time: long, minutes: 60, aim: friend,
   reach: 5, ruling: true,
   about: "Revive someone dead up to 200 years, in full health, even with no body."}
weird:
  {level: 9, school: illusion, classes: [warlock, wizard], range: 120, area: sphere, size: 30,
   spares: true, save: wisdom, halves: true, concentration: true, lasts: 1 minute,
   does: [{damage: 10d10, kind: psychic},
     {condition: frightened, repeats: true, hurts: 5d10, kind: psychic, hurts_at: end}],
   about: "Nightmares wound and terrify a crowd of foes until each saves."}
wish:
  {level: 9, school: conjuration, classes: [sorcerer, wizard], aim: self, ruling: true,
   about: "Copy any spell of up to level 8, or ask for more at a grave risk to yourself."}
