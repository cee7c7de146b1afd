# The creatures of the System Reference Document 5.2, by Wizards of the Coast LLC, under CC-BY-4.0.
# The figures and names are its own; the descriptions and the ways of behaving are ours. The fields
# are in engine/rules/fifth/creatures.py and deeds.py, and distances are in feet.
#
# An action with `ruling` goes to the GM whole, and one with `leaves` in part. These are simplified
# throughout, with no mark: every line is 5 feet wide; a grappler never runs out of limbs; a passed
# save gives no immunity for the day; a web is escaped, and not cut; damage that comes each round
# falls on the victim's turn; a shape-shifter has the attacks of all its forms; and no creature is
# in its lair. A person who may be Medium or Small is medium.
aboleth:
  {size: large, type: aberration, alignment: lawful, challenge: 10, armour: 17, health: 150,
   hit_dice: 20d10+40, initiative: 7, speed: {walk: 10, swim: 40},
   scores: [21, 9, 15, 18, 15, 18], saves: [5, 3, 6, 8, 6, 4],
   skills: {history: 12, perception: 10}, senses: {darkvision: 120},
   traits: [amphibious, eldritch restoration, mucus cloud, probing telepathy],
   legendary_resistance: 3, legendary_actions: 3,
   multiattack: [[tentacle, tentacle, consume memories | dominate mind]], icon: serpent,
   tags: speaks, morale: 10, temper: -2, sound: "slow, heavy sloshing",
   actions: {
     tentacle: {attack: 9, reach: 15, does: [{damage: 2d6+5, kind: bludgeoning},
       {condition: grappled, escape: 14, grip: true, when: large or smaller}]},
     consume memories: {save: intelligence, dc: 16, range: 30, halves: true,
       needs: charmed or in my grip, does: {damage: 3d6, kind: psychic}},
     dominate mind: {save: wisdom, dc: 16, range: 30, uses: 2, does: {condition: charmed,
       lasts: 1 day}, leaves: "its control of the victim, and the new save after each wound"},
     lash: {time: legendary, makes: tentacle},
     psychic drain: {time: legendary, save: intelligence, dc: 16, range: 30, halves: true,
       needs: charmed or in my grip, does: [{damage: 3d6, kind: psychic}, {heal: 1d10,
       on_self: true, even_so: true}]}},
   about: "It remembers when your gods were young, and was unimpressed."}
adult black dragon:
  {size: huge, type: dragon, alignment: chaotic, challenge: 14, armour: 19, health: 195,
   hit_dice: 17d12+85, initiative: 12, speed: {walk: 40, fly: 80, swim: 40},
   scores: [23, 14, 21, 14, 13, 19], saves: [6, 7, 5, 2, 6, 4],
   skills: {perception: 11, stealth: 7}, senses: {darkvision: 120, blindsight: 60}, immune: acid,
   traits: amphibious, legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: charisma, dc: 17, attack: 9, spells: {detect magic: 0, fear: 0,
     acid arrow 3: 0, speak with dead: 1, vitriolic sphere: 1}},
   multiattack: [[rend, rend, rend | acid arrow]], icon: dragon, tactic: hunter, tags: speaks,
   morale: 10, temper: -3, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 11, reach: 10, does: [{damage: 2d6+6, kind: slashing},
       {damage: 1d8, kind: acid}]},
     acid breath: {save: dexterity, dc: 18, area: line, size: 60, halves: true, recharge: 5,
       does: {damage: 12d8, kind: acid}},
     cloud of insects: {time: legendary, save: dexterity, dc: 17, range: 120, once_a_round: true,
       does: [{damage: 4d10, kind: poison}, {condition: pestered, until: end of its turn}]},
     frightful presence: {time: legendary, once_a_round: true, casts: fear},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "A skull-faced horror that likes its meat well rotted."}
adult blue dragon:
  {size: huge, type: dragon, alignment: lawful, challenge: 16, armour: 19, health: 212,
   hit_dice: 17d12+102, initiative: 10, speed: {walk: 40, fly: 80, burrow: 30},
   scores: [25, 10, 23, 16, 15, 20], saves: [7, 5, 6, 3, 7, 5],
   skills: {perception: 12, stealth: 5}, senses: {darkvision: 120, blindsight: 60},
   immune: lightning, legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: charisma, dc: 18, spells: {detect magic: 0, invisibility: 0, mage hand: 0,
     shatter: 0, scrying: 1, sending: 1}}, multiattack: [[rend, rend, rend | shatter]],
   icon: dragon, tags: speaks, morale: 10, temper: -2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 12, reach: 10, does: [{damage: 2d8+7, kind: slashing},
       {damage: 1d10, kind: lightning}]},
     lightning breath: {save: dexterity, dc: 19, area: line, size: 90, halves: true, recharge: 5,
       does: {damage: 11d10, kind: lightning}},
     cloaked flight: {time: legendary, aim: self, moves: 0.5, once_a_round: true,
       casts: invisibility},
     sonic boom: {time: legendary, once_a_round: true, casts: shatter},
     tail swipe: {time: legendary, makes: rend}},
   about: "Your hair stands on end long before it speaks."}
adult brass dragon:
  {size: huge, type: dragon, alignment: chaotic, challenge: 13, armour: 18, health: 172,
   hit_dice: 15d12+75, initiative: 10, speed: {walk: 40, fly: 80, burrow: 30},
   scores: [23, 10, 21, 14, 13, 17], saves: [6, 5, 5, 2, 6, 3],
   skills: {history: 7, perception: 11, persuasion: 8, stealth: 5},
   senses: {darkvision: 120, blindsight: 60}, immune: fire, legendary_resistance: 3,
   legendary_actions: 3,
   casting: {ability: charisma, dc: 16, spells: {detect magic: 0, minor illusion: 0,
     scorching ray: 0, shapechange: 0, speak with animals: 0, detect thoughts: 1,
     control weather: 1}}, multiattack: [[rend, rend, rend | sleep breath | scorching ray]],
   icon: dragon, tags: speaks, morale: 10, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 11, reach: 10, does: [{damage: 2d10+6, kind: slashing},
       {damage: 1d8, kind: fire}]},
     fire breath: {save: dexterity, dc: 18, area: line, size: 60, halves: true, recharge: 5,
       does: {damage: 10d8, kind: fire}},
     sleep breath: {save: constitution, dc: 18, area: cone, size: 60,
       does: {condition: incapacitated, repeats: true, worsens: asleep, worse_lasts: 10 minutes,
       wakes: true}},
     blazing light: {time: legendary, casts: scorching ray},
     pounce: {time: legendary, moves: 0.5, makes: rend},
     scorching sands: {time: legendary, save: dexterity, dc: 16, range: 120, once_a_round: true,
       does: [{damage: 6d8, kind: fire}, {condition: slowed, until: end of its turn}]}},
   about: "It would far sooner talk you to death."}
adult bronze dragon:
  {size: huge, type: dragon, alignment: lawful, challenge: 15, armour: 18, health: 212,
   hit_dice: 17d12+102, initiative: 10, speed: {walk: 40, fly: 80, swim: 40},
   scores: [25, 10, 23, 16, 15, 20], saves: [7, 5, 6, 3, 7, 5],
   skills: {insight: 7, perception: 12, stealth: 5}, senses: {darkvision: 120, blindsight: 60},
   immune: lightning, traits: amphibious, legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: charisma, dc: 17, attack: 10, spells: {detect magic: 0, guiding bolt 2: 0,
     shapechange: 0, speak with animals: 0, thaumaturgy: 0, detect thoughts: 1,
     water breathing: 1}}, multiattack: [[rend, rend, rend | repulsion breath | guiding bolt]],
   icon: dragon, tags: speaks, morale: 10, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 12, reach: 10, does: [{damage: 2d8+7, kind: slashing},
       {damage: 1d10, kind: lightning}]},
     lightning breath: {save: dexterity, dc: 19, area: line, size: 90, halves: true, recharge: 5,
       does: {damage: 10d10, kind: lightning}},
     repulsion breath: {save: strength, dc: 19, area: cone, size: 30, does: [{push: 60},
       {condition: prone}]},
     guiding light: {time: legendary, casts: guiding bolt 2},
     pounce: {time: legendary, moves: 0.5, makes: rend},
     thunderclap: {time: legendary, save: constitution, dc: 17, range: 90, area: sphere, size: 20,
       does: [{damage: 3d6, kind: thunder}, {condition: deafened, until: end of its turn}]}},
   about: "Sea-green at the edges, and stern as an admiral."}
adult copper dragon:
  {size: huge, type: dragon, alignment: chaotic, challenge: 14, armour: 18, health: 184,
   hit_dice: 16d12+80, initiative: 11, speed: {walk: 40, fly: 80, climb: 40},
   scores: [23, 12, 21, 18, 15, 18], saves: [6, 6, 5, 4, 7, 4],
   skills: {deception: 9, perception: 12, stealth: 6}, senses: {darkvision: 120, blindsight: 60},
   immune: acid, legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: charisma, dc: 17, spells: {detect magic: 0, mind spike 4: 0,
     minor illusion: 0, shapechange: 0, greater restoration: 1, major image: 1}},
   multiattack: [[rend, rend, rend | slowing breath | mind spike]], icon: dragon, tags: speaks,
   morale: 10, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 11, reach: 10, does: [{damage: 2d10+6, kind: slashing},
       {damage: 1d8, kind: acid}]},
     acid breath: {save: dexterity, dc: 18, area: line, size: 60, halves: true, recharge: 5,
       does: {damage: 12d8, kind: acid}},
     slowing breath: {save: constitution, dc: 18, area: cone, size: 60, does: {condition: leaden,
       until: end of its turn}},
     giggling magic: {time: legendary, save: charisma, dc: 17, range: 90, once_a_round: true,
       does: [{damage: 7d6, kind: psychic}, {condition: giggling, until: end of its turn}]},
     mind jolt: {time: legendary, once_a_round: true, casts: mind spike 4},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "It has a riddle for you, and a sulk if you guess it."}
adult gold dragon:
  {size: huge, type: dragon, alignment: lawful, challenge: 17, armour: 19, health: 243,
   hit_dice: 18d12+126, initiative: 14, speed: {walk: 40, fly: 80, swim: 40},
   scores: [27, 14, 25, 16, 15, 24], saves: [8, 8, 7, 3, 8, 7],
   skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8},
   senses: {darkvision: 120, blindsight: 60}, immune: fire, traits: amphibious,
   legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: charisma, dc: 21, attack: 13, spells: {detect magic: 0, guiding bolt 2: 0,
     shapechange: 0, flame strike: 1, zone of truth: 1}},
   multiattack: [[rend, rend, rend | guiding bolt | weakening breath]], icon: dragon,
   tags: speaks, morale: 10, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 14, reach: 10, does: [{damage: 2d8+8, kind: slashing},
       {damage: 1d8, kind: fire}]},
     fire breath: {save: dexterity, dc: 21, area: cone, size: 60, halves: true, recharge: 5,
       does: {damage: 12d10, kind: fire}},
     weakening breath: {save: strength, dc: 21, area: cone, size: 60, needs: not feeble,
       does: {condition: feeble, repeats: true, lasts: 1 minute}},
     banish: {time: legendary, save: charisma, dc: 21, range: 120, once_a_round: true,
       does: [{damage: 3d6, kind: force}, {condition: spirited away, until: start of my turn}]},
     guiding light: {time: legendary, casts: guiding bolt 2},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "Whiskered, grave and bright as a sunrise."}
adult green dragon:
  {size: huge, type: dragon, alignment: lawful, challenge: 15, armour: 19, health: 207,
   hit_dice: 18d12+90, initiative: 11, speed: {walk: 40, fly: 80, swim: 40},
   scores: [23, 12, 21, 18, 15, 18], saves: [6, 6, 5, 4, 7, 4],
   skills: {deception: 9, perception: 12, persuasion: 9, stealth: 6},
   senses: {darkvision: 120, blindsight: 60}, immune: [poison, poisoned], traits: amphibious,
   legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: charisma, dc: 17, spells: {detect magic: 0, mind spike 3: 0, geas: 1}},
   multiattack: [[rend, rend, rend | mind spike]], icon: dragon, tactic: hunter, tags: speaks,
   morale: 10, temper: -2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 11, reach: 10, does: [{damage: 2d8+6, kind: slashing},
       {damage: 2d6, kind: poison}]},
     poison breath: {save: constitution, dc: 18, area: cone, size: 60, halves: true, recharge: 5,
       does: {damage: 16d6, kind: poison}},
     mind invasion: {time: legendary, casts: mind spike 3},
     noxious miasma: {time: legendary, save: constitution, dc: 17, range: 90, area: sphere,
       size: 20, once_a_round: true, does: [{damage: 2d6, kind: poison}, {condition: unguarded,
       until: end of its turn}]},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "Every soft word is a snare."}
adult red dragon:
  {size: huge, type: dragon, alignment: chaotic, challenge: 17, armour: 19, health: 256,
   hit_dice: 19d12+133, initiative: 12, speed: {walk: 40, fly: 80, climb: 40},
   scores: [27, 10, 25, 16, 13, 23], saves: [8, 6, 7, 3, 7, 6],
   skills: {perception: 13, stealth: 6}, senses: {darkvision: 120, blindsight: 60}, immune: fire,
   legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: charisma, dc: 20, attack: 12, spells: {command 2: 0, detect magic: 0,
     scorching ray: 0, fireball: 1}}, multiattack: [[rend, rend, rend | scorching ray]],
   icon: dragon, tags: speaks, morale: 10, temper: -3, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 14, reach: 10, does: [{damage: 1d10+8, kind: slashing},
       {damage: 2d4, kind: fire}]},
     fire breath: {save: dexterity, dc: 21, area: cone, size: 60, halves: true, recharge: 5,
       does: {damage: 17d6, kind: fire}},
     commanding presence: {time: legendary, once_a_round: true, casts: command 2},
     fiery rays: {time: legendary, once_a_round: true, casts: scorching ray},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "It knows its hoard to the coin, and you are not in it yet."}
adult silver dragon:
  {size: huge, type: dragon, alignment: lawful, challenge: 16, armour: 19, health: 216,
   hit_dice: 16d12+112, initiative: 10, speed: {walk: 40, fly: 80},
   scores: [27, 10, 25, 16, 13, 22], saves: [8, 5, 7, 3, 6, 6],
   skills: {history: 8, perception: 11, stealth: 5}, senses: {darkvision: 120, blindsight: 60},
   immune: cold, legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: charisma, dc: 19, attack: 11, spells: {detect magic: 0, hold monster: 0,
     ice knife: 0, shapechange: 0, ice storm 5: 1, zone of truth: 1}},
   multiattack: [[rend, rend, rend | paralyzing breath | ice knife]], icon: dragon, tags: speaks,
   morale: 10, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 13, reach: 10, does: [{damage: 2d8+8, kind: slashing},
       {damage: 1d8, kind: cold}]},
     cold breath: {save: constitution, dc: 20, area: cone, size: 60, halves: true, recharge: 5,
       does: {damage: 12d8, kind: cold}},
     paralyzing breath: {save: constitution, dc: 20, area: cone, size: 60,
       does: {condition: incapacitated, repeats: true, worsens: paralyzed, worse_repeats: true,
       worse_lasts: 1 minute}},
     chill: {time: legendary, once_a_round: true, casts: hold monster},
     cold gale: {time: legendary, save: dexterity, dc: 19, area: line, size: 60, halves: true,
       once_a_round: true, does: [{damage: 4d6, kind: cold}, {push: 30}]},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "Frost and courtesy, on wings like a snowfield."}
adult white dragon:
  {size: huge, type: dragon, alignment: chaotic, challenge: 13, armour: 18, health: 200,
   hit_dice: 16d12+96, initiative: 10, speed: {walk: 40, fly: 80, swim: 40, burrow: 30},
   scores: [22, 10, 22, 8, 12, 12], saves: [6, 5, 6, -1, 6, 1],
   skills: {perception: 11, stealth: 5}, senses: {darkvision: 120, blindsight: 60}, immune: cold,
   traits: ice walk, legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: charisma, dc: 14}, multiattack: [[rend, rend, rend]], icon: dragon,
   tags: speaks, morale: 10, temper: -3, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 11, reach: 10, does: [{damage: 2d6+6, kind: slashing},
       {damage: 1d8, kind: cold}]},
     cold breath: {save: constitution, dc: 19, area: cone, size: 60, halves: true, recharge: 5,
       does: {damage: 12d8, kind: cold}},
     freezing burst: {time: legendary, save: constitution, dc: 14, range: 120, area: sphere,
       size: 30, once_a_round: true, does: [{damage: 2d6, kind: cold}, {condition: icebound,
       until: end of its turn}]},
     pounce: {time: legendary, moves: 0.5, makes: rend},
     frightful presence: {time: legendary, once_a_round: true, casts: fear}},
   about: "It keeps old enemies in the ice, to look at."}
air elemental:
  {size: large, type: elemental, challenge: 5, armour: 15, health: 90, hit_dice: 12d10+24,
   initiative: 5, speed: {walk: 10, fly: 90}, scores: [14, 20, 14, 6, 10, 6],
   saves: [2, 5, 2, -2, 0, -2], senses: {darkvision: 60},
   resists: [bludgeoning, lightning, piercing, slashing],
   immune: [poison, thunder, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
     restrained, unconscious], traits: air form,
   multiattack: [[thunderous slam, thunderous slam]], icon: spirit, tags: speaks, morale: 12,
   sound: a howling wind,
   actions: {
     thunderous slam: {attack: 8, reach: 10, does: {damage: 2d8+5, kind: thunder}},
     whirlwind: {save: strength, dc: 13, reach: 5, halves: true, needs: medium or smaller,
       recharge: 4, does: [{damage: 4d10+2, kind: thunder}, {push: 20}, {condition: prone}]}},
   about: "A gale with a grudge."}
allosaurus:
  {size: large, type: beast, challenge: 2, armour: 13, health: 51, hit_dice: 6d10+18,
   initiative: 1, speed: {walk: 60}, scores: [19, 13, 17, 2, 12, 5], saves: [4, 1, 3, -4, 1, -3],
   skills: {perception: 5}, icon: beast, temper: -1, sound: "heavy, quick strides",
   plural: allosauruses,
   actions: {
     bite: {attack: 6, reach: 5, does: {damage: 2d10+4, kind: piercing}},
     claws: {attack: 6, reach: 5, does: [{damage: 1d8+4, kind: slashing}, {condition: prone,
       when: [large or smaller, charged 30]}], then: {attack: 6, reach: 5,
       needs: [large or smaller, charged 30], does: {damage: 2d10+4, kind: piercing}}}},
   about: "It runs its dinner down, and lands on it."}
ancient black dragon:
  {size: gargantuan, type: dragon, alignment: chaotic, challenge: 21, armour: 22, health: 367,
   hit_dice: 21d20+147, initiative: 16, speed: {walk: 40, fly: 80, swim: 40},
   scores: [27, 14, 25, 16, 15, 22], saves: [8, 9, 7, 3, 9, 6],
   skills: {perception: 16, stealth: 9}, senses: {darkvision: 120, blindsight: 60}, immune: acid,
   traits: amphibious, legendary_resistance: 4, legendary_actions: 3,
   casting: {ability: charisma, dc: 21, attack: 13, spells: {detect magic: 0, fear: 0,
     acid arrow 4: 0, create undead: 1, speak with dead: 1, vitriolic sphere 5: 1}},
   multiattack: [[rend, rend, rend | acid arrow]], icon: dragon, tactic: hunter, tags: speaks,
   morale: 10, temper: -3, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 15, reach: 15, does: [{damage: 2d8+8, kind: slashing},
       {damage: 2d8, kind: acid}]},
     acid breath: {save: dexterity, dc: 22, area: line, size: 90, halves: true, recharge: 5,
       does: {damage: 15d8, kind: acid}},
     cloud of insects: {time: legendary, save: dexterity, dc: 21, range: 120, once_a_round: true,
       does: [{damage: 6d10, kind: poison}, {condition: pestered, until: end of its turn}]},
     frightful presence: {time: legendary, once_a_round: true, casts: fear},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "The swamp is what is left of the kingdom it ate."}
ancient blue dragon:
  {size: gargantuan, type: dragon, alignment: lawful, challenge: 23, armour: 22, health: 481,
   hit_dice: 26d20+208, initiative: 14, speed: {walk: 40, fly: 80, burrow: 40},
   scores: [29, 10, 27, 18, 17, 25], saves: [9, 7, 8, 4, 10, 7],
   skills: {perception: 17, stealth: 7}, senses: {darkvision: 120, blindsight: 60},
   immune: lightning, legendary_resistance: 4, legendary_actions: 3,
   casting: {ability: charisma, dc: 22, spells: {detect magic: 0, invisibility: 0, mage hand: 0,
     shatter 3: 0, scrying: 1, sending: 1}}, multiattack: [[rend, rend, rend | shatter]],
   icon: dragon, tags: speaks, morale: 10, temper: -2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 16, reach: 15, does: [{damage: 2d8+9, kind: slashing},
       {damage: 2d10, kind: lightning}]},
     lightning breath: {save: dexterity, dc: 23, area: line, size: 120, halves: true, recharge: 5,
       does: {damage: 16d10, kind: lightning}},
     cloaked flight: {time: legendary, aim: self, moves: 0.5, once_a_round: true,
       casts: invisibility},
     sonic boom: {time: legendary, once_a_round: true, casts: shatter 3},
     tail swipe: {time: legendary, makes: rend}},
   about: "The storm on the horizon has horns."}
ancient brass dragon:
  {size: gargantuan, type: dragon, alignment: chaotic, challenge: 20, armour: 20, health: 332,
   hit_dice: 19d20+133, initiative: 12, speed: {walk: 40, fly: 80, burrow: 40},
   scores: [27, 10, 25, 16, 15, 22], saves: [8, 6, 7, 3, 8, 6],
   skills: {history: 9, perception: 14, persuasion: 12, stealth: 6},
   senses: {darkvision: 120, blindsight: 60}, immune: fire, legendary_resistance: 4,
   legendary_actions: 3,
   casting: {ability: charisma, dc: 20, spells: {detect magic: 0, minor illusion: 0,
     scorching ray 3: 0, shapechange: 0, speak with animals: 0, control weather: 1,
     detect thoughts: 1}}, multiattack: [[rend, rend, rend | sleep breath | scorching ray]],
   icon: dragon, tags: speaks, morale: 10, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 14, reach: 15, does: [{damage: 2d10+8, kind: slashing},
       {damage: 2d6, kind: fire}]},
     fire breath: {save: dexterity, dc: 21, area: line, size: 90, halves: true, recharge: 5,
       does: {damage: 13d8, kind: fire}},
     sleep breath: {save: constitution, dc: 21, area: cone, size: 90,
       does: {condition: incapacitated, repeats: true, worsens: asleep, worse_lasts: 10 minutes,
       wakes: true}},
     blazing light: {time: legendary, casts: scorching ray 3},
     pounce: {time: legendary, moves: 0.5, makes: rend},
     scorching sands: {time: legendary, save: dexterity, dc: 20, range: 120, once_a_round: true,
       does: [{damage: 8d8, kind: fire}, {condition: slowed, until: end of its turn}]}},
   about: "It has heard all the gossip of a thousand years."}
ancient bronze dragon:
  {size: gargantuan, type: dragon, alignment: lawful, challenge: 22, armour: 22, health: 444,
   hit_dice: 24d20+192, initiative: 14, speed: {walk: 40, fly: 80, swim: 40},
   scores: [29, 10, 27, 18, 17, 25], saves: [9, 7, 8, 4, 10, 7],
   skills: {insight: 10, perception: 17, stealth: 7}, senses: {darkvision: 120, blindsight: 60},
   immune: lightning, traits: amphibious, legendary_resistance: 4, legendary_actions: 3,
   casting: {ability: charisma, dc: 22, attack: 14, spells: {detect magic: 0, guiding bolt 2: 0,
     shapechange: 0, speak with animals: 0, thaumaturgy: 0, detect thoughts: 1, control water: 1,
     scrying: 1, water breathing: 1}},
   multiattack: [[rend, rend, rend | repulsion breath | guiding bolt]], icon: dragon,
   tags: speaks, morale: 10, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 16, reach: 15, does: [{damage: 2d8+9, kind: slashing},
       {damage: 2d8, kind: lightning}]},
     lightning breath: {save: dexterity, dc: 23, area: line, size: 120, halves: true, recharge: 5,
       does: {damage: 15d10, kind: lightning}},
     repulsion breath: {save: strength, dc: 23, area: cone, size: 30, does: [{push: 60},
       {condition: prone}]},
     guiding light: {time: legendary, casts: guiding bolt 2},
     pounce: {time: legendary, moves: 0.5, makes: rend},
     thunderclap: {time: legendary, save: constitution, dc: 22, range: 120, area: sphere, size: 20,
       does: [{damage: 3d8, kind: thunder}, {condition: deafened, until: end of its turn}]}},
   about: "Fleets have struck their colours at its shadow."}
ancient copper dragon:
  {size: gargantuan, type: dragon, alignment: chaotic, challenge: 21, armour: 21, health: 367,
   hit_dice: 21d20+147, initiative: 15, speed: {walk: 40, fly: 80, climb: 40},
   scores: [27, 12, 25, 20, 17, 22], saves: [8, 8, 7, 5, 10, 6],
   skills: {deception: 13, perception: 17, stealth: 8}, senses: {darkvision: 120, blindsight: 60},
   immune: acid, legendary_resistance: 4, legendary_actions: 3,
   casting: {ability: charisma, dc: 21, spells: {detect magic: 0, mind spike 5: 0,
     minor illusion: 0, shapechange: 0, greater restoration: 1, major image: 1, project image: 1}},
   multiattack: [[rend, rend, rend | slowing breath | mind spike]], icon: dragon, tags: speaks,
   morale: 10, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 15, reach: 15, does: [{damage: 2d10+8, kind: slashing},
       {damage: 2d8, kind: acid}]},
     acid breath: {save: dexterity, dc: 22, area: line, size: 90, halves: true, recharge: 5,
       does: {damage: 14d8, kind: acid}},
     slowing breath: {save: constitution, dc: 22, area: cone, size: 90, does: {condition: leaden,
       until: end of its turn}},
     giggling magic: {time: legendary, save: charisma, dc: 21, range: 120, once_a_round: true,
       does: [{damage: 9d6, kind: psychic}, {condition: in stitches, until: end of its turn}]},
     mind jolt: {time: legendary, once_a_round: true, casts: mind spike 5},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "Some of its jokes take a century to land."}
ancient gold dragon:
  {size: gargantuan, type: dragon, alignment: lawful, challenge: 24, armour: 22, health: 546,
   hit_dice: 28d20+252, initiative: 16, speed: {walk: 40, fly: 80, swim: 40},
   scores: [30, 14, 29, 18, 17, 28], saves: [10, 9, 9, 4, 10, 9],
   skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9},
   senses: {darkvision: 120, blindsight: 60}, immune: fire, traits: amphibious,
   legendary_resistance: 4, legendary_actions: 3,
   casting: {ability: charisma, dc: 24, attack: 16, spells: {detect magic: 0, guiding bolt 4: 0,
     shapechange: 0, flame strike 6: 1, word of recall: 1, zone of truth: 1}},
   multiattack: [[rend, rend, rend | guiding bolt | weakening breath]], icon: dragon,
   tags: speaks, morale: 10, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 17, reach: 15, does: [{damage: 2d8+10, kind: slashing},
       {damage: 2d8, kind: fire}]},
     fire breath: {save: dexterity, dc: 24, area: cone, size: 90, halves: true, recharge: 5,
       does: {damage: 13d10, kind: fire}},
     weakening breath: {save: strength, dc: 24, area: cone, size: 90, needs: not strengthless,
       does: {condition: strengthless, repeats: true, lasts: 1 minute}},
     banish: {time: legendary, save: charisma, dc: 24, range: 120, once_a_round: true,
       does: [{damage: 7d6, kind: force}, {condition: spirited away, until: start of my turn}]},
     guiding light: {time: legendary, casts: guiding bolt 4},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "To meet its eye is to be weighed."}
ancient green dragon:
  {size: gargantuan, type: dragon, alignment: lawful, challenge: 22, armour: 21, health: 402,
   hit_dice: 23d20+161, initiative: 15, speed: {walk: 40, fly: 80, swim: 40},
   scores: [27, 12, 25, 20, 17, 22], saves: [8, 8, 7, 5, 10, 6],
   skills: {deception: 13, perception: 17, persuasion: 13, stealth: 8},
   senses: {darkvision: 120, blindsight: 60}, immune: [poison, poisoned], traits: amphibious,
   legendary_resistance: 4, legendary_actions: 3,
   casting: {ability: charisma, dc: 21, spells: {detect magic: 0, mind spike 5: 0, geas: 1,
     modify memory: 1}}, multiattack: [[rend, rend, rend | mind spike]], icon: dragon,
   tactic: hunter, tags: speaks, morale: 10, temper: -2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 15, reach: 15, does: [{damage: 2d8+8, kind: slashing},
       {damage: 3d6, kind: poison}]},
     poison breath: {save: constitution, dc: 22, area: cone, size: 90, halves: true, recharge: 5,
       does: {damage: 22d6, kind: poison}},
     mind invasion: {time: legendary, casts: mind spike 5},
     noxious miasma: {time: legendary, save: constitution, dc: 21, range: 90, area: sphere,
       size: 30, once_a_round: true, does: [{damage: 5d6, kind: poison}, {condition: unguarded,
       until: end of its turn}]},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "Kings think that its plans are their own."}
ancient red dragon:
  {size: gargantuan, type: dragon, alignment: chaotic, challenge: 24, armour: 22, health: 507,
   hit_dice: 26d20+234, initiative: 14, speed: {walk: 40, fly: 80, climb: 40},
   scores: [30, 10, 29, 18, 15, 27], saves: [10, 7, 9, 4, 9, 8],
   skills: {perception: 16, stealth: 7}, senses: {darkvision: 120, blindsight: 60}, immune: fire,
   legendary_resistance: 4, legendary_actions: 3,
   casting: {ability: charisma, dc: 23, attack: 15, spells: {command 2: 0, detect magic: 0,
     scorching ray 3: 0, fireball 6: 1, scrying: 1}},
   multiattack: [[rend, rend, rend | scorching ray]], icon: dragon, tags: speaks, morale: 10,
   temper: -3, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 17, reach: 15, does: [{damage: 2d8+10, kind: slashing},
       {damage: 3d6, kind: fire}]},
     fire breath: {save: dexterity, dc: 24, area: cone, size: 90, halves: true, recharge: 5,
       does: {damage: 26d6, kind: fire}},
     commanding presence: {time: legendary, once_a_round: true, casts: command 2},
     fiery rays: {time: legendary, once_a_round: true, casts: scorching ray 3},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "The mountain smokes because it is home."}
ancient silver dragon:
  {size: gargantuan, type: dragon, alignment: lawful, challenge: 23, armour: 22, health: 468,
   hit_dice: 24d20+216, initiative: 14, speed: {walk: 40, fly: 80},
   scores: [30, 10, 29, 18, 15, 26], saves: [10, 7, 9, 4, 9, 8],
   skills: {history: 11, perception: 16, stealth: 7}, senses: {darkvision: 120, blindsight: 60},
   immune: cold, legendary_resistance: 4, legendary_actions: 3,
   casting: {ability: charisma, dc: 23, attack: 15, spells: {detect magic: 0, hold monster: 0,
     ice knife 2: 0, shapechange: 0, control weather: 1, ice storm 7: 1, teleport: 1,
     zone of truth: 1}}, multiattack: [[rend, rend, rend | paralyzing breath | ice knife]],
   icon: dragon, tags: speaks, morale: 10, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 17, reach: 15, does: [{damage: 2d8+10, kind: slashing},
       {damage: 2d8, kind: cold}]},
     cold breath: {save: constitution, dc: 24, area: cone, size: 90, halves: true, recharge: 5,
       does: {damage: 15d8, kind: cold}},
     paralyzing breath: {save: constitution, dc: 24, area: cone, size: 90,
       does: {condition: incapacitated, repeats: true, worsens: paralyzed, worse_repeats: true,
       worse_lasts: 1 minute}},
     chill: {time: legendary, once_a_round: true, casts: hold monster},
     cold gale: {time: legendary, save: dexterity, dc: 23, area: line, size: 60, halves: true,
       once_a_round: true, does: [{damage: 4d6, kind: cold}, {push: 30}]},
     pounce: {time: legendary, moves: 0.5, makes: rend}},
   about: "A glacier unfolds its wings."}
ancient white dragon:
  {size: gargantuan, type: dragon, alignment: chaotic, challenge: 20, armour: 20, health: 333,
   hit_dice: 18d20+144, initiative: 12, speed: {walk: 40, fly: 80, swim: 40, burrow: 40},
   scores: [26, 10, 26, 10, 13, 18], saves: [8, 6, 8, 0, 7, 4],
   skills: {perception: 13, stealth: 6}, senses: {darkvision: 120, blindsight: 60}, immune: cold,
   traits: ice walk, legendary_resistance: 4, legendary_actions: 3,
   casting: {ability: charisma, dc: 18}, multiattack: [[rend, rend, rend]], icon: dragon,
   tags: speaks, morale: 10, temper: -3, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 14, reach: 15, does: [{damage: 2d8+8, kind: slashing},
       {damage: 2d6, kind: cold}]},
     cold breath: {save: constitution, dc: 22, area: cone, size: 90, halves: true, recharge: 5,
       does: {damage: 14d8, kind: cold}},
     freezing burst: {time: legendary, save: constitution, dc: 20, range: 120, area: sphere,
       size: 30, once_a_round: true, does: [{damage: 4d6, kind: cold}, {condition: icebound,
       until: end of its turn}]},
     pounce: {time: legendary, moves: 0.5, makes: rend},
     frightful presence: {time: legendary, once_a_round: true, casts: fear}},
   about: "Winter, grown old and hungry."}
animated armor:
  {size: medium, type: construct, challenge: 1, armour: 18, health: 33, hit_dice: 6d8+6,
   initiative: 2, speed: {walk: 25}, scores: [14, 11, 13, 1, 3, 1], saves: [2, 0, 1, -5, -4, -5],
   senses: {blindsight: 60},
   immune: [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified,
     poisoned], multiattack: [[slam, slam]], icon: construct,
   tags: [hands, mindless, silent, lurks], morale: 12, temper: -6,
   plural: suits of animated armor,
   actions: {
     slam: {attack: 4, reach: 5, does: {damage: 1d6+2, kind: bludgeoning}}},
   about: "The visor lifts on nobody."}
animated flying sword:
  {size: small, type: construct, challenge: 0.25, armour: 17, health: 14, hit_dice: 4d6,
   initiative: 4, speed: {walk: 5, fly: 50}, scores: [12, 15, 11, 1, 5, 1],
   saves: [1, 4, 0, -5, -3, -5], senses: {blindsight: 60},
   immune: [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified,
     poisoned], icon: construct, tags: [mindless, silent, lurks], morale: 12, temper: -6,
   actions: {
     slash: {attack: 4, reach: 5, does: {damage: 1d8+2, kind: slashing}}},
   about: "It fences very well without you."}
animated rug of smothering:
  {size: large, type: construct, challenge: 2, armour: 12, health: 27, hit_dice: 5d10,
   initiative: 4, speed: {walk: 10}, scores: [17, 14, 10, 1, 3, 1], saves: [3, 2, 0, -5, -4, -5],
   senses: {blindsight: 60},
   immune: [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified,
     poisoned], icon: construct, tags: [mindless, silent, lurks], morale: 12, temper: -6,
   plural: animated rugs of smothering,
   actions: {
     smother: {attack: 5, reach: 5, needs: not in my grip,
       does: [{damage: 2d6+3, kind: bludgeoning, when: not medium or smaller},
       {condition: grappled, escape: 13, grip: true, along: [blinded, restrained], hurts: 2d6+3,
       kind: bludgeoning, when: medium or smaller}],
       leaves: "the suffocation, and the victim sharing the rug's wounds"}},
   about: "A fine weave, with a suspicious lump in it."}
ankheg:
  {size: large, type: monstrosity, challenge: 2, armour: 14, health: 45, hit_dice: 6d10+12,
   initiative: 0, speed: {walk: 30, burrow: 10}, scores: [17, 11, 14, 1, 13, 6],
   saves: [3, 0, 2, -5, 1, -2], senses: {darkvision: 60, tremorsense: 60}, traits: tunneler,
   icon: insect, tags: lurks, temper: -2, sound: earth shifting,
   actions: {
     bite: {attack: 5, reach: 5, advantage_if: in my grip, does: [{damage: 2d6+3, kind: slashing},
       {damage: 1d6, kind: acid}, {condition: grappled, escape: 13, grip: true,
       when: large or smaller}]},
     acid spray: {save: dexterity, dc: 12, area: line, size: 30, halves: true, recharge: 6,
       does: {damage: 4d6, kind: acid}}},
   about: "The furrow bulges, and then it has jaws."}
ankylosaurus:
  {size: huge, type: beast, challenge: 3, armour: 15, health: 68, hit_dice: 8d12+16,
   initiative: 0, speed: {walk: 30}, scores: [19, 11, 15, 2, 12, 5], saves: [6, 0, 2, -4, 1, -3],
   multiattack: [[tail, tail]], icon: beast, sound: heavy tramping, plural: ankylosauruses,
   actions: {
     tail: {attack: 6, reach: 10, does: [{damage: 1d10+4, kind: bludgeoning}, {condition: prone,
       when: huge or smaller}]}},
   about: "A walking rampart with a mace at the back."}
ape:
  {size: medium, type: beast, challenge: 0.5, armour: 12, health: 19, hit_dice: 3d8+6,
   initiative: 2, speed: {walk: 30, climb: 30}, scores: [16, 14, 14, 6, 12, 7],
   saves: [3, 2, 2, -2, 1, -2], skills: {athletics: 5, perception: 3},
   multiattack: [[fist, fist]], icon: beast, tags: hands, morale: 7, sound: hoots and thumping,
   actions: {
     fist: {attack: 5, reach: 5, does: {damage: 1d4+3, kind: bludgeoning}},
     rock: {attack: 5, range: 25, long: 50, recharge: 6,
       does: {damage: 2d6+3, kind: bludgeoning}}},
   about: "All shoulders, and a good arm for a stone."}
archelon:
  {size: huge, type: beast, challenge: 4, armour: 17, health: 90, hit_dice: 12d12+12,
   initiative: 3, speed: {walk: 20, swim: 80}, scores: [18, 16, 13, 4, 14, 6],
   saves: [4, 3, 1, -3, 2, -2], skills: {stealth: 5}, traits: amphibious,
   multiattack: [[bite, bite]], icon: beast, morale: 9, temper: 2, sound: slow splashing,
   actions: {
     bite: {attack: 6, reach: 5, does: {damage: 3d6+4, kind: piercing}}},
   about: "A turtle that could be taken for a sandbank."}
archmage:
  {size: medium, type: humanoid, challenge: 12, armour: 17, health: 170, hit_dice: 31d8+31,
   initiative: 7, speed: {walk: 30}, scores: [10, 14, 12, 20, 15, 16], saves: [0, 2, 1, 9, 6, 3],
   skills: {arcana: 13, history: 9, perception: 6}, immune: [psychic, charmed],
   traits: magic resistance,
   casting: {ability: intelligence, dc: 17, spells: {detect magic: 0, detect thoughts: 0,
     disguise self: 0, invisibility: 0, light: 0, mage armor: 0, mage hand: 0, prestidigitation: 0,
     fly: 2, lightning bolt 7: 2, cone of cold 9: 1, mind blank: 1, scrying: 1, teleport: 1}},
   multiattack: [[arcane burst, arcane burst, arcane burst, arcane burst]], icon: caster,
   tactic: caster, tags: [speaks, hands], morale: 10, sound: "a murmur, and pages turning",
   actions: {
     arcane burst: {attack: 9, reach: 5, range: 150, does: {damage: 4d10+5, kind: force}},
     misty step: {time: bonus, uses: 3, casts: misty step},
     protective magic: {time: reaction, uses: 3, casts: [counterspell, shield]}},
   about: "Mildly annoyed, which has levelled towns."}
assassin:
  {size: medium, type: humanoid, challenge: 8, armour: 16, health: 97, hit_dice: 15d8+30,
   initiative: 10, speed: {walk: 30}, scores: [11, 18, 14, 16, 11, 10], saves: [0, 7, 2, 6, 0, 0],
   skills: {acrobatics: 7, perception: 6, stealth: 10}, resists: poison, traits: evasion,
   multiattack: [[shortsword | light crossbow, shortsword | light crossbow,
     shortsword | light crossbow]], icon: thief, tactic: hunter,
   tags: [speaks, hands, armed, silent, lurks], morale: 9, temper: -2,
   actions: {
     shortsword: {attack: 7, reach: 5, does: [{damage: 1d6+4, kind: piercing},
       {damage: 5d6, kind: poison}, {condition: poisoned, until: start of my turn}]},
     light crossbow: {attack: 7, range: 80, long: 320, does: [{damage: 1d8+4, kind: piercing},
       {damage: 6d6, kind: poison}]},
     cunning action: {time: bonus, makes: [dash, disengage, hide]}},
   about: "You were meant to notice nothing at all."}
awakened shrub:
  {size: small, type: plant, challenge: 0, armour: 9, health: 10, hit_dice: 3d6, initiative: -1,
   speed: {walk: 20}, scores: [3, 8, 11, 10, 10, 6], saves: [-4, -1, 0, 0, 0, -2],
   resists: piercing, vulnerable: fire, icon: fungus, tags: speaks, morale: 7, sound: rustling,
   actions: {
     rake: {attack: 1, reach: 5, does: {damage: 1, kind: slashing}}},
   about: "The hedge has taken offence."}
awakened tree:
  {size: huge, type: plant, challenge: 2, armour: 13, health: 59, hit_dice: 7d12+14,
   initiative: -2, speed: {walk: 20}, scores: [19, 6, 15, 10, 10, 7], saves: [4, -2, 2, 0, 0, -2],
   resists: [bludgeoning, piercing], vulnerable: fire, icon: fungus, tags: speaks,
   sound: creaking timber,
   actions: {
     slam: {attack: 6, reach: 10, does: {damage: 2d8+4, kind: bludgeoning}}},
   about: "It pulls up its roots like a man leaving a bath."}
axe beak:
  {size: large, type: monstrosity, challenge: 0.25, armour: 11, health: 19, hit_dice: 3d10+3,
   initiative: 1, speed: {walk: 50}, scores: [14, 12, 12, 2, 10, 5], saves: [2, 1, 1, -4, 0, -3],
   icon: beast, morale: 7, temper: -2, sound: harsh honking,
   actions: {
     beak: {attack: 4, reach: 5, does: {damage: 1d6+2, kind: slashing}}},
   about: "Long legs, a short temper and a hatchet for a face."}
azer sentinel:
  {size: medium, type: elemental, alignment: lawful, challenge: 2, armour: 17, health: 39,
   hit_dice: 6d8+12, initiative: 1, speed: {walk: 30}, scores: [17, 12, 15, 12, 13, 10],
   saves: [3, 1, 4, 1, 1, 0], immune: [fire, poison, poisoned],
   traits: [fire aura (azer sentinel), illumination], icon: fighter, tags: [speaks, hands, armed],
   sound: a hammer on an anvil,
   actions: {
     burning hammer: {attack: 5, reach: 5, does: [{damage: 1d10+3, kind: bludgeoning},
       {damage: 1d6, kind: fire}]}},
   about: "Bronze skin, and a beard of live flame."}
baboon:
  {size: small, type: beast, challenge: 0, armour: 12, health: 3, hit_dice: 1d6, initiative: 2,
   speed: {walk: 30, climb: 30}, scores: [8, 14, 11, 4, 12, 6], saves: [-1, 2, 0, -3, 1, -2],
   traits: pack tactics, icon: beast, tactic: pack, morale: 5, temper: 2,
   sound: barks and shrieks,
   actions: {
     bite: {attack: 1, reach: 5, does: {damage: 1d4-1, kind: piercing}}},
   about: "It yawns to show you the teeth."}
badger:
  {size: tiny, type: beast, challenge: 0, armour: 11, health: 5, hit_dice: 1d4+3, initiative: 0,
   speed: {walk: 20, burrow: 5}, scores: [10, 11, 16, 2, 12, 5], saves: [0, 0, 3, -4, 1, -3],
   skills: {perception: 3}, senses: {darkvision: 30}, resists: poison, icon: vermin, morale: 5,
   temper: 2, sound: snuffling and growls,
   actions: {
     bite: {attack: 2, reach: 5, does: {damage: 1, kind: piercing}}},
   about: "Low, broad and not about to move."}
balor:
  {size: huge, type: fiend, alignment: chaotic, challenge: 19, armour: 19, health: 287,
   hit_dice: 23d12+138, initiative: 14, speed: {walk: 40, fly: 80},
   scores: [26, 15, 22, 20, 16, 22], saves: [8, 2, 12, 5, 9, 6], skills: {perception: 9},
   senses: {truesight: 120}, resists: [cold, lightning],
   immune: [fire, poison, charmed, frightened, poisoned],
   traits: [death throes, fire aura (balor), magic resistance], legendary_resistance: 3,
   multiattack: [[flame whip, lightning blade]], icon: giant, tags: [speaks, hands, armed],
   morale: 10, temper: -3, sound: a furnace roaring,
   actions: {
     flame whip: {attack: 14, reach: 30, does: [{damage: 3d6+8, kind: force},
       {damage: 5d6, kind: fire}, {pull: 25, when: huge or smaller}, {condition: prone,
       when: huge or smaller}]},
     lightning blade: {attack: 14, reach: 10, does: [{damage: 3d8+8, kind: force},
       {damage: 4d10, kind: lightning}, {condition: rattled, until: start of my turn}]},
     teleport: {time: bonus, aim: self, does: {teleport: 60}}},
   about: "A whip of fire, a blade of storm, and ruin between."}
bandit:
  {size: medium, type: humanoid, challenge: 0.125, armour: 12, health: 11, hit_dice: 2d8+2,
   initiative: 1, speed: {walk: 30}, scores: [11, 12, 12, 10, 10, 10], saves: [0, 1, 1, 0, 0, 0],
   icon: person, tags: [speaks, hands, armed], morale: 7, temper: -1, sound: dice on a barrel,
   actions: {
     scimitar: {attack: 3, reach: 5, does: {damage: 1d6+1, kind: slashing}},
     light crossbow: {attack: 3, range: 80, long: 320, does: {damage: 1d8+1, kind: piercing}}},
   about: "Hungry, nervous and between you and the road."}
bandit captain:
  {size: medium, type: humanoid, challenge: 2, armour: 15, health: 52, hit_dice: 8d8+16,
   initiative: 3, speed: {walk: 30}, scores: [15, 16, 14, 14, 11, 14], saves: [4, 5, 2, 2, 2, 2],
   skills: {athletics: 4, deception: 4}, multiattack: [[scimitar | pistol, scimitar | pistol]],
   icon: person, tags: [speaks, hands, armed], morale: 10, temper: -1,
   sound: someone dividing coins,
   actions: {
     scimitar: {attack: 5, reach: 5, does: {damage: 1d6+3, kind: slashing}},
     pistol: {attack: 5, range: 30, long: 90, does: {damage: 1d10+3, kind: piercing}},
     parry: {time: reaction, trigger: melee hit, guard: 2}},
   about: "The best hat, and the first pick of the loot."}
barbed devil:
  {size: medium, type: fiend, alignment: lawful, challenge: 5, armour: 15, health: 110,
   hit_dice: 13d8+52, initiative: 3, speed: {walk: 30, climb: 30},
   scores: [16, 17, 18, 12, 14, 14], saves: [6, 3, 7, 1, 5, 5],
   skills: {deception: 5, insight: 5, perception: 8}, senses: {darkvision: 120}, resists: cold,
   immune: [fire, poison, poisoned],
   traits: [barbed hide, diabolical restoration, magic resistance],
   multiattack: [[claws, tail], [hurl flame, hurl flame]], icon: goblin, tags: [speaks, hands],
   morale: 9, temper: -2, sound: spines scraping stone,
   actions: {
     claws: {attack: 6, reach: 5, does: [{damage: 2d6+3, kind: piercing}, {condition: grappled,
       escape: 13, grip: true, when: large or smaller}]},
     tail: {attack: 6, reach: 10, does: {damage: 2d10+3, kind: slashing}},
     hurl flame: {attack: 5, range: 150, does: {damage: 5d6, kind: fire}}},
   about: "There is nowhere safe to take hold of it."}
basilisk:
  {size: medium, type: monstrosity, challenge: 3, armour: 15, health: 52, hit_dice: 8d8+16,
   initiative: -1, speed: {walk: 20}, scores: [16, 8, 15, 2, 8, 7], saves: [3, -1, 2, -4, -1, -2],
   senses: {darkvision: 60}, icon: serpent, temper: -2, sound: slow claws on stone,
   actions: {
     bite: {attack: 5, reach: 5, does: [{damage: 2d6+3, kind: piercing},
       {damage: 2d6, kind: poison}]},
     petrifying gaze: {time: bonus, save: constitution, dc: 12, area: cone, size: 30, recharge: 4,
       does: {condition: restrained, repeats: true, worsens: petrified},
       about: "A mirror turns it on its owner, if the GM so rules."}},
   about: "Its den is full of very lifelike statues."}
bat:
  {size: tiny, type: beast, challenge: 0, armour: 12, health: 1, hit_dice: 1d4-1, initiative: 2,
   speed: {walk: 5, fly: 30}, scores: [2, 15, 8, 2, 12, 4], saves: [-4, 2, -1, -4, 1, -3],
   senses: {blindsight: 60}, icon: flier, morale: 5, temper: 2, sound: thin squeaks,
   actions: {
     bite: {attack: 4, reach: 5, does: {damage: 1, kind: piercing}}},
   about: "A scrap of night with ears."}
bearded devil:
  {size: medium, type: fiend, alignment: lawful, challenge: 3, armour: 13, health: 58,
   hit_dice: 9d8+18, initiative: 2, speed: {walk: 30}, scores: [16, 15, 15, 9, 11, 14],
   saves: [5, 2, 4, -1, 0, 4], senses: {darkvision: 120}, resists: cold,
   immune: [fire, poison, frightened, poisoned], traits: magic resistance,
   multiattack: [[beard, infernal glaive]], icon: goblin, tags: [speaks, hands, armed], morale: 9,
   temper: -2, sound: iron-shod pacing,
   actions: {
     beard: {attack: 5, reach: 5, does: [{damage: 1d8+3, kind: piercing}, {condition: poisoned,
       until: start of my turn, along: festering}]},
     infernal glaive: {attack: 5, reach: 10, does: {damage: 1d10+3, kind: slashing},
       then: {save: constitution, dc: 12, needs: not gashed, does: {condition: gashed,
       lasts: 1 minute, escape: 12, hurts: 1d10}},
       leaves: "a healing spell or a friend closing the wound"}},
   about: "The beard writhes, and the glaive follows."}
behir:
  {size: huge, type: monstrosity, challenge: 11, armour: 17, health: 168, hit_dice: 16d12+64,
   initiative: 3, speed: {walk: 50, climb: 50}, scores: [23, 16, 18, 7, 14, 12],
   saves: [6, 3, 4, -2, 2, 1], skills: {perception: 6, stealth: 7}, senses: {darkvision: 90},
   immune: lightning, multiattack: [[bite, constrict]], icon: serpent, tags: speaks, morale: 10,
   temper: -2, sound: "crackling, and many feet",
   actions: {
     bite: {attack: 10, reach: 10, does: [{damage: 2d12+6, kind: piercing},
       {damage: 2d10, kind: lightning}]},
     constrict: {save: strength, dc: 18, reach: 5, needs: large or smaller,
       does: [{damage: 5d8+6, kind: bludgeoning}, {condition: grappled, escape: 16, grip: true,
       along: restrained}]},
     lightning breath: {save: dexterity, dc: 16, area: line, size: 90, halves: true, recharge: 5,
       does: {damage: 12d10, kind: lightning}},
     swallow: {time: bonus, save: dexterity, dc: 18, reach: 5, needs: [in my grip,
       large or smaller, not swallowed], does: [{cure: grappled}, {condition: swallowed,
       grip: true, along: [blinded, restrained], hurts: 6d6, kind: acid}],
       leaves: "its DC 14 Constitution save to keep its one meal down, after 30 damage from within in a turn"}},
   about: "A dozen legs, and lightning in its throat."}
berserker:
  {size: medium, type: humanoid, challenge: 2, armour: 13, health: 67, hit_dice: 9d8+27,
   initiative: 1, speed: {walk: 30}, scores: [16, 12, 17, 9, 11, 9], saves: [3, 1, 3, -1, 0, -1],
   traits: bloodied frenzy, icon: fighter, tags: [speaks, hands, armed], morale: 12, temper: -1,
   sound: bellowed boasts,
   actions: {
     greataxe: {attack: 5, reach: 5, does: {damage: 1d12+3, kind: slashing}}},
   about: "Chews the shield, then throws it away."}
black bear:
  {size: medium, type: beast, challenge: 0.5, armour: 11, health: 19, hit_dice: 3d8+6,
   initiative: 1, speed: {walk: 30, swim: 30, climb: 30}, scores: [15, 12, 14, 2, 12, 7],
   saves: [2, 1, 2, -4, 1, -2], skills: {perception: 5}, senses: {darkvision: 60},
   multiattack: [[rend, rend]], icon: beast, morale: 7, sound: snuffling and growls,
   actions: {
     rend: {attack: 4, reach: 5, does: {damage: 1d6+2, kind: slashing}}},
   about: "It wants your rations more than you."}
black dragon wyrmling:
  {size: medium, type: dragon, alignment: chaotic, challenge: 2, armour: 17, health: 33,
   hit_dice: 6d8+6, initiative: 4, speed: {walk: 30, fly: 60, swim: 30},
   scores: [15, 14, 13, 10, 11, 13], saves: [2, 4, 1, 0, 2, 1],
   skills: {perception: 4, stealth: 4}, senses: {darkvision: 60, blindsight: 10}, immune: acid,
   traits: amphibious, multiattack: [[rend, rend]], icon: dragon, tactic: hunter, tags: speaks,
   temper: -3, sound: small claws and hissing,
   actions: {
     rend: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: slashing},
       {damage: 1d4, kind: acid}]},
     acid breath: {save: dexterity, dc: 11, area: line, size: 15, halves: true, recharge: 5,
       does: {damage: 5d8, kind: acid}}},
   about: "It drools, and the floor smokes."}
black pudding:
  {size: large, type: ooze, challenge: 4, armour: 7, health: 68, hit_dice: 8d10+24,
   initiative: -3, speed: {walk: 20, climb: 20}, scores: [16, 5, 16, 1, 6, 1],
   saves: [3, -3, 3, -5, -2, -5], senses: {blindsight: 60},
   immune: [acid, cold, lightning, slashing, charmed, deafened, exhaustion, frightened, grappled,
     prone, restrained], traits: [amorphous, corrosive form (black pudding), spider climb],
   icon: ooze, tags: [mindless, silent], morale: 12, temper: -6,
   actions: {
     dissolving pseudopod: {attack: 5, reach: 10, does: {damage: 4d6+3, kind: acid},
       leaves: "the armour corroding"},
     split: {time: reaction, ruling: true,
       about: "Bloodied, slashed or shocked, it becomes two smaller oozes."}},
   about: "A slick of tar that leaves the stone polished."}
blink dog:
  {size: medium, type: fey, alignment: lawful, challenge: 0.25, armour: 13, health: 22,
   hit_dice: 4d8+4, initiative: 3, speed: {walk: 40}, scores: [12, 17, 12, 10, 13, 11],
   saves: [1, 3, 1, 0, 1, 0], skills: {perception: 5, stealth: 5}, senses: {darkvision: 60},
   icon: beast, tactic: skirmisher, morale: 7, temper: 2, sound: "a bark, then one elsewhere",
   actions: {
     bite: {attack: 5, reach: 5, does: {damage: 1d4+3, kind: piercing}},
     teleport: {time: bonus, aim: self, recharge: 4, does: {teleport: 40}}},
   about: "Here, there, and wagging behind you."}
blood hawk:
  {size: small, type: beast, challenge: 0.125, armour: 12, health: 7, hit_dice: 2d6,
   initiative: 2, speed: {walk: 10, fly: 60}, scores: [6, 14, 10, 3, 14, 5],
   saves: [-2, 2, 0, -4, 2, -3], skills: {perception: 6}, traits: pack tactics, icon: flier,
   tactic: pack, morale: 7, sound: a harsh cry,
   actions: {
     beak: {attack: 4, reach: 5, does: [{damage: 1d4+2, kind: piercing, when: not bloodied},
       {damage: 1d8+2, kind: piercing, when: bloodied}]}},
   about: "Red-feathered, and drawn to anything that limps."}
blue dragon wyrmling:
  {size: medium, type: dragon, alignment: lawful, challenge: 3, armour: 17, health: 65,
   hit_dice: 10d8+20, initiative: 2, speed: {walk: 30, fly: 60, burrow: 15},
   scores: [17, 10, 15, 12, 11, 15], saves: [3, 2, 2, 1, 2, 2],
   skills: {perception: 4, stealth: 2}, senses: {darkvision: 60, blindsight: 10},
   immune: lightning, multiattack: [[rend, rend]], icon: dragon, tags: speaks, temper: -2,
   sound: small claws and hissing,
   actions: {
     rend: {attack: 5, reach: 5, does: [{damage: 1d10+3, kind: slashing},
       {damage: 1d6, kind: lightning}]},
     lightning breath: {save: dexterity, dc: 12, area: line, size: 30, halves: true, recharge: 5,
       does: {damage: 6d6, kind: lightning}}},
   about: "Vain already, and spitting sparks."}
boar:
  {size: medium, type: beast, challenge: 0.25, armour: 11, health: 13, hit_dice: 2d8+4,
   initiative: 0, speed: {walk: 40}, scores: [13, 11, 14, 2, 9, 5], saves: [1, 0, 2, -4, -1, -3],
   traits: bloodied fury, icon: beast, morale: 10, temper: -1, sound: grunting,
   actions: {
     gore: {attack: 3, reach: 5, does: [{damage: 1d6+1, kind: piercing},
       {damage: 1d6, kind: piercing, when: [medium or smaller, charged 20]}, {condition: prone,
       when: [medium or smaller, charged 20]}]}},
   about: "Bristles, tusks and no second thoughts."}
bone devil:
  {size: large, type: fiend, alignment: lawful, challenge: 9, armour: 16, health: 161,
   hit_dice: 17d10+68, initiative: 7, speed: {walk: 40, fly: 40},
   scores: [18, 16, 18, 13, 14, 16], saves: [8, 3, 4, 5, 6, 7],
   skills: {deception: 7, insight: 6}, senses: {darkvision: 120}, resists: cold,
   immune: [fire, poison, poisoned], traits: [diabolical restoration, magic resistance],
   multiattack: [[claw, claw, infernal sting]], icon: goblin, tags: [speaks, hands], morale: 9,
   temper: -2, sound: a dry rattle,
   actions: {
     claw: {attack: 8, reach: 10, does: {damage: 2d8+4, kind: slashing}},
     infernal sting: {attack: 8, reach: 10, does: [{damage: 2d10+4, kind: piercing},
       {damage: 4d8, kind: poison}, {condition: poisoned, until: start of my turn,
       along: festering}]}},
   about: "Dry skin on a rack of bones, under a hooked tail."}
brass dragon wyrmling:
  {size: medium, type: dragon, alignment: chaotic, challenge: 1, armour: 15, health: 22,
   hit_dice: 4d8+4, initiative: 2, speed: {walk: 30, fly: 60, burrow: 15},
   scores: [15, 10, 13, 10, 11, 13], saves: [2, 2, 1, 0, 2, 1],
   skills: {perception: 4, stealth: 2}, senses: {darkvision: 60, blindsight: 10}, immune: fire,
   icon: dragon, tags: speaks, temper: 2, sound: small claws and hissing,
   actions: {
     rend: {attack: 4, reach: 5, does: {damage: 1d10+2, kind: slashing}},
     fire breath: {save: dexterity, dc: 11, area: line, size: 20, halves: true, recharge: 5,
       does: {damage: 4d6, kind: fire}},
     sleep breath: {save: constitution, dc: 11, area: cone, size: 15,
       does: {condition: incapacitated, repeats: true, worsens: asleep, worse_lasts: 1 minute,
       wakes: true}}},
   about: "It has only just learnt to talk, and will not stop."}
bronze dragon wyrmling:
  {size: medium, type: dragon, alignment: lawful, challenge: 2, armour: 15, health: 39,
   hit_dice: 6d8+12, initiative: 2, speed: {walk: 30, fly: 60, swim: 30},
   scores: [17, 10, 15, 12, 11, 15], saves: [3, 2, 2, 1, 2, 2],
   skills: {perception: 4, stealth: 2}, senses: {darkvision: 60, blindsight: 10},
   immune: lightning, traits: amphibious, multiattack: [[rend, rend]], icon: dragon, tags: speaks,
   temper: 2, sound: small claws and hissing,
   actions: {
     rend: {attack: 5, reach: 5, does: {damage: 1d10+3, kind: slashing}},
     lightning breath: {save: dexterity, dc: 12, area: line, size: 40, halves: true, recharge: 5,
       does: {damage: 3d10, kind: lightning}},
     repulsion breath: {save: strength, dc: 12, area: cone, size: 30, does: [{push: 30},
       {condition: prone}]}},
   about: "It stands guard over a rock pool."}
brown bear:
  {size: large, type: beast, challenge: 1, armour: 11, health: 22, hit_dice: 3d10+6,
   initiative: 1, speed: {walk: 40, climb: 30}, scores: [17, 12, 15, 2, 13, 7],
   saves: [3, 1, 2, -4, 1, -2], skills: {perception: 3}, senses: {darkvision: 60},
   multiattack: [[bite, claw]], icon: beast, sound: snuffling and growls,
   actions: {
     bite: {attack: 5, reach: 5, does: {damage: 1d8+3, kind: piercing}},
     claw: {attack: 5, reach: 5, does: [{damage: 1d4+3, kind: slashing}, {condition: prone,
       when: large or smaller}]}},
   about: "It stands up, and keeps on standing up."}
bugbear stalker:
  {size: medium, type: fey, alignment: chaotic, challenge: 3, armour: 15, health: 65,
   hit_dice: 10d8+20, initiative: 2, speed: {walk: 30}, scores: [17, 14, 14, 11, 12, 11],
   saves: [3, 2, 4, 0, 3, 0], skills: {stealth: 6, survival: 3}, senses: {darkvision: 60},
   traits: abduct, multiattack: [[javelin | morningstar, javelin | morningstar]], icon: goblin,
   tactic: hunter, tags: [speaks, hands, armed, silent, lurks], temper: -3,
   actions: {
     javelin: {attack: 5, reach: 10, range: 30, long: 120, does: {damage: 3d6+3, kind: piercing}},
     morningstar: {attack: 5, reach: 10, advantage_if: in my grip,
       does: {damage: 2d8+3, kind: piercing}},
     quick grapple: {time: bonus, save: dexterity, dc: 13, range: 10, needs: medium or smaller,
       does: {condition: grappled, escape: 13, grip: true}}},
   about: "Nothing that big should be that quiet."}
bugbear warrior:
  {size: medium, type: fey, alignment: chaotic, challenge: 1, armour: 14, health: 33,
   hit_dice: 6d8+6, initiative: 2, speed: {walk: 30}, scores: [15, 14, 13, 8, 11, 9],
   saves: [2, 2, 1, -1, 0, -1], skills: {stealth: 6, survival: 2}, senses: {darkvision: 60},
   traits: abduct, icon: goblin, tags: [speaks, hands, armed], temper: -3,
   sound: a smothered cough,
   actions: {
     grab: {attack: 4, reach: 10, does: [{damage: 2d6+2, kind: bludgeoning}, {condition: grappled,
       escape: 12, grip: true, when: medium or smaller}]},
     light hammer: {attack: 4, reach: 10, range: 20, long: 60, advantage_if: in my grip,
       does: {damage: 3d4+2, kind: bludgeoning}}},
   about: "A long hairy arm comes out of the dark."}
bulette:
  {size: large, type: monstrosity, challenge: 5, armour: 17, health: 94, hit_dice: 9d10+45,
   initiative: 0, speed: {walk: 40, burrow: 40}, scores: [19, 11, 21, 2, 10, 5],
   saves: [4, 0, 5, -4, 0, -3], skills: {perception: 6},
   senses: {darkvision: 60, tremorsense: 120}, multiattack: [[bite, bite]], icon: beast,
   morale: 9, temper: -2, sound: a rumble underfoot,
   actions: {
     bite: {attack: 7, reach: 5, does: {damage: 2d12+4, kind: piercing}},
     deadly leap: {moves: 0.375, save: dexterity, dc: 15, reach: 5, halves: true,
       needs: large or smaller, does: [{damage: 3d12, kind: bludgeoning}, {condition: prone}],
       leaves: "any others that it lands on, and the shove on a passed save"},
     leap: {time: bonus, aim: self, does: {move: 0.5}}},
   about: "A fin cuts through the soil."}
camel:
  {size: large, type: beast, challenge: 0.125, armour: 10, health: 17, hit_dice: 2d10+6,
   initiative: -1, speed: {walk: 50}, scores: [15, 8, 17, 2, 11, 5], saves: [2, -1, 5, -4, 0, -3],
   senses: {darkvision: 60}, icon: beast, morale: 5, temper: 2, sound: a gurgling groan,
   actions: {
     bite: {attack: 4, reach: 5, does: {damage: 1d4+2, kind: bludgeoning}}},
   about: "It despises you, and can prove it."}
cat:
  {size: tiny, type: beast, challenge: 0, armour: 12, health: 2, hit_dice: 1d4, initiative: 2,
   speed: {walk: 40, climb: 40}, scores: [3, 15, 10, 3, 12, 7], saves: [-4, 4, 0, -4, 1, -2],
   skills: {perception: 3, stealth: 4}, senses: {darkvision: 60}, traits: jumper, icon: beast,
   morale: 5, temper: 2, sound: a mew,
   actions: {
     scratch: {attack: 4, reach: 5, does: {damage: 1, kind: slashing}}},
   about: "It was here first."}
centaur trooper:
  {size: large, type: fey, challenge: 2, armour: 16, health: 45, hit_dice: 6d10+12, initiative: 2,
   speed: {walk: 50}, scores: [18, 14, 14, 9, 13, 11], saves: [4, 2, 2, -1, 1, 0],
   skills: {athletics: 6, perception: 3}, multiattack: [[pike | longbow, pike | longbow]],
   icon: archer, tags: [speaks, hands, armed], temper: 2, sound: hoofbeats,
   actions: {
     pike: {attack: 6, reach: 10, does: {damage: 1d10+4, kind: piercing}},
     longbow: {attack: 4, range: 150, long: 600, does: {damage: 1d8+2, kind: piercing}},
     trampling charge: {time: bonus, moves: 1, save: strength, dc: 14, reach: 5,
       needs: medium or smaller, recharge: 5, does: [{damage: 1d6+4, kind: bludgeoning},
       {condition: prone}],
       leaves: "any others in its path, and that the move provokes no attacks"}},
   about: "Lancer and charger, of one mind."}
chain devil:
  {size: medium, type: fiend, alignment: lawful, challenge: 8, armour: 15, health: 85,
   hit_dice: 10d8+40, initiative: 5, speed: {walk: 30}, scores: [18, 15, 18, 11, 12, 14],
   saves: [4, 2, 7, 0, 4, 2], senses: {darkvision: 120},
   resists: [bludgeoning, cold, piercing, slashing], immune: [fire, poison, poisoned],
   traits: [diabolical restoration, magic resistance],
   multiattack: [[chain, chain, conjure infernal chain]], icon: goblin, tags: [speaks, hands],
   morale: 9, temper: -2, sound: dragging chains,
   actions: {
     chain: {attack: 7, reach: 10, does: [{damage: 2d6+4, kind: slashing}, {condition: grappled,
       escape: 14, grip: true, when: large or smaller, along: restrained}]},
     conjure infernal chain: {save: dexterity, dc: 15, range: 60,
       does: [{damage: 2d4+4, kind: fire}, {condition: restrained, until: end of my turn},
       {pull: 30, when: large or smaller}]},
     unnerving gaze: {time: reaction, trigger: aura, save: wisdom, dc: 15, range: 30,
       does: {condition: frightened, until: start of its turn}}},
   about: "Every link moves by itself."}
chimera:
  {size: large, type: monstrosity, alignment: chaotic, challenge: 6, armour: 14, health: 114,
   hit_dice: 12d10+48, initiative: 0, speed: {walk: 30, fly: 60}, scores: [19, 11, 19, 3, 14, 10],
   saves: [4, 0, 4, -4, 2, 0], skills: {perception: 8}, senses: {darkvision: 60},
   multiattack: [[ram, bite, claw | fire breath]], icon: beast, morale: 9, temper: -4,
   sound: "a roar, a bleat and a hiss",
   actions: {
     bite: {attack: 7, reach: 5, does: [{damage: 2d6+4, kind: piercing, when: not advantage},
       {damage: 4d6+4, kind: piercing, when: advantage}]},
     claw: {attack: 7, reach: 5, does: {damage: 1d6+4, kind: slashing}},
     ram: {attack: 7, reach: 5, does: [{damage: 1d12+4, kind: bludgeoning}, {condition: prone,
       when: medium or smaller}]},
     fire breath: {save: dexterity, dc: 15, area: cone, size: 15, halves: true, recharge: 5,
       does: {damage: 7d8, kind: fire}}},
   about: "Three heads, agreed only about you."}
chuul:
  {size: large, type: aberration, alignment: chaotic, challenge: 4, armour: 16, health: 76,
   hit_dice: 9d10+27, initiative: 0, speed: {walk: 30, swim: 30}, scores: [19, 10, 16, 5, 11, 5],
   saves: [4, 0, 3, -3, 0, -3], skills: {perception: 4}, senses: {darkvision: 60},
   immune: [poison, poisoned], traits: [amphibious, sense magic],
   multiattack: [[pincer, pincer, paralyzing tentacles]], icon: insect, morale: 9, temper: -4,
   sound: wet clacking,
   actions: {
     pincer: {attack: 6, reach: 10, does: [{damage: 1d10+4, kind: bludgeoning},
       {condition: grappled, escape: 14, grip: true, when: large or smaller}]},
     paralyzing tentacles: {save: constitution, dc: 13, reach: 10, needs: in my grip,
       does: {condition: poisoned, repeats: true, lasts: 1 minute, along: paralyzed}}},
   about: "A lobster the size of a cart, with a dripping beard."}
clay golem:
  {size: large, type: construct, challenge: 9, armour: 14, health: 123, hit_dice: 13d10+52,
   initiative: 3, speed: {walk: 30}, scores: [20, 9, 18, 3, 8, 1], saves: [5, -1, 4, -4, -1, -5],
   senses: {darkvision: 60}, resists: [bludgeoning, piercing, slashing],
   immune: [acid, poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified,
     poisoned], traits: [acid absorption, berserk, immutable form, magic resistance],
   multiattack: [[slam, slam]], icon: construct, tags: [hands, mindless], morale: 12, temper: -6,
   sound: ponderous steps,
   actions: {
     slam: {attack: 9, reach: 5, does: [{damage: 1d10+5, kind: bludgeoning},
       {damage: 1d12, kind: acid, drains: true}]},
     hasten: {time: bonus, aim: self, recharge: 5, does: [{move: 1}, {condition: disengaged,
       until: start of my turn}, {condition: spurred, until: start of my turn}]}},
   about: "The maker's thumbprints are still in its face."}
cloaker:
  {size: large, type: aberration, alignment: chaotic, challenge: 8, armour: 14, health: 91,
   hit_dice: 14d10+14, initiative: 5, speed: {walk: 10, fly: 40}, scores: [17, 15, 12, 13, 14, 7],
   saves: [3, 2, 1, 1, 2, -2], skills: {stealth: 5}, senses: {darkvision: 120},
   traits: light sensitivity, casting: {ability: wisdom}, multiattack: [[attach, tail, tail]],
   icon: flier, tactic: hunter, tags: [speaks, silent, lurks], morale: 9, temper: -2,
   actions: {
     attach: {attack: 6, reach: 5, does: [{damage: 3d6+3, kind: piercing}, {condition: clung to,
       escape: 14, grip: true, along: blinded, when: large or smaller}],
       leaves: "the victim sharing the cloaker's wounds"},
     tail: {attack: 6, reach: 10, does: {damage: 1d10+3, kind: slashing}},
     moan: {time: bonus, save: wisdom, dc: 13, area: emanation, size: 60,
       does: {condition: frightened, until: end of my turn}},
     phantasms: {time: bonus, uses: 1, short: all, casts: mirror image,
       leaves: "bright light ending it"}},
   about: "That old leather cape has opened its eyes."}
cloud giant:
  {size: huge, type: giant, challenge: 9, armour: 14, health: 200, hit_dice: 16d12+96,
   initiative: 4, speed: {walk: 40, fly: 20}, scores: [27, 10, 22, 12, 16, 16],
   saves: [8, 0, 10, 1, 7, 3], skills: {insight: 7, perception: 11},
   casting: {ability: charisma, dc: 15, spells: {detect magic: 0, fog cloud: 0, light: 0,
     control weather: 1, gaseous form: 1, telekinesis: 1}},
   multiattack: [[thunderous mace | thundercloud, thunderous mace | thundercloud | fog cloud]],
   icon: giant, tags: [speaks, hands, armed], morale: 9, sound: a booming voice,
   actions: {
     thunderous mace: {attack: 12, reach: 10, does: [{damage: 3d8+8, kind: bludgeoning},
       {damage: 2d6, kind: thunder}]},
     thundercloud: {attack: 12, range: 240, does: [{damage: 3d6+8, kind: thunder},
       {condition: incapacitated, until: end of its turn}]},
     misty step: {time: bonus, casts: misty step}},
   about: "Silks, jewels and a very long way to look down."}
cockatrice:
  {size: small, type: monstrosity, challenge: 0.5, armour: 11, health: 22, hit_dice: 5d6+5,
   initiative: 1, speed: {walk: 20, fly: 40}, scores: [6, 12, 12, 2, 13, 5],
   saves: [-2, 1, 1, -4, 1, -3], senses: {darkvision: 60}, icon: flier, morale: 7, temper: -2,
   sound: a cracked crowing,
   actions: {
     petrifying bite: {attack: 3, reach: 5, does: {damage: 1d4+1, kind: piercing},
       then: {save: constitution, dc: 11, does: {condition: restrained, repeats: true,
       worsens: petrified, worse_lasts: 1 day}}}},
   about: "A scrawny fowl whose peck goes grey and hard."}
commoner:
  {size: medium, type: humanoid, challenge: 0, armour: 10, health: 4, hit_dice: 1d8,
   initiative: 0, speed: {walk: 30}, scores: [10, 10, 10, 10, 10, 10], saves: [0, 0, 0, 0, 0, 0],
   traits: training, icon: person, tags: [speaks, hands, armed], morale: 5, temper: 2,
   sound: everyday grumbling,
   actions: {
     club: {attack: 2, reach: 5, does: {damage: 1d4, kind: bludgeoning}}},
   about: "Has work to do, and would like to get back to it."}
constrictor snake:
  {size: large, type: beast, challenge: 0.25, armour: 13, health: 13, hit_dice: 2d10+2,
   initiative: 2, speed: {walk: 30, swim: 30}, scores: [15, 14, 12, 1, 10, 3],
   saves: [2, 2, 1, -5, 0, -4], skills: {perception: 2, stealth: 4}, senses: {blindsight: 10},
   icon: serpent, morale: 7, sound: a dry slither,
   actions: {
     bite: {attack: 4, reach: 5, does: {damage: 1d8+2, kind: piercing}},
     constrict: {save: strength, dc: 12, reach: 5, needs: medium or smaller,
       does: [{damage: 3d4, kind: bludgeoning}, {condition: grappled, escape: 12, grip: true}]}},
   about: "It tightens each time you breathe out."}
copper dragon wyrmling:
  {size: medium, type: dragon, alignment: chaotic, challenge: 1, armour: 16, health: 22,
   hit_dice: 4d8+4, initiative: 3, speed: {walk: 30, fly: 60, climb: 30},
   scores: [15, 12, 13, 14, 11, 13], saves: [2, 3, 1, 2, 2, 1],
   skills: {perception: 4, stealth: 3}, senses: {darkvision: 60, blindsight: 10}, immune: acid,
   icon: dragon, tags: speaks, temper: 2, sound: small claws and hissing,
   actions: {
     rend: {attack: 4, reach: 5, does: {damage: 1d10+2, kind: slashing}},
     acid breath: {save: dexterity, dc: 11, area: line, size: 20, halves: true, recharge: 5,
       does: {damage: 4d8, kind: acid}},
     slowing breath: {save: constitution, dc: 11, area: cone, size: 15, does: {condition: leaden,
       until: end of its turn}}},
   about: "It has hidden your boot, and is delighted."}
couatl:
  {size: medium, type: celestial, alignment: lawful, challenge: 4, armour: 19, health: 60,
   hit_dice: 8d8+24, initiative: 5, speed: {walk: 30, fly: 90}, scores: [16, 20, 17, 18, 20, 18],
   saves: [3, 5, 5, 4, 7, 4], senses: {truesight: 120},
   resists: [bludgeoning, piercing, slashing], immune: [psychic, radiant], traits: shielded mind,
   casting: {ability: wisdom, dc: 15, spells: {detect evil and good: 0, detect magic: 0,
     detect thoughts: 0, shapechange: 0, create food and water: 1, dream: 1,
     greater restoration: 1, scrying: 1, sleep: 1}}, icon: serpent, tags: speaks, morale: 9,
   temper: 3, sound: soft wingbeats,
   actions: {
     bite: {attack: 7, reach: 5, does: [{damage: 1d12+5, kind: piercing}, {condition: poisoned,
       until: end of my turn}]},
     constrict: {save: strength, dc: 15, reach: 5, needs: medium or smaller,
       does: [{damage: 1d6+5, kind: bludgeoning}, {condition: grappled, escape: 13, grip: true,
       along: restrained}]},
     divine aid: {time: bonus, uses: 2, casts: [bless, lesser restoration, sanctuary]}},
   about: "A rainbow with scales, keeping an old promise."}
crab:
  {size: tiny, type: beast, challenge: 0, armour: 11, health: 3, hit_dice: 1d4+1, initiative: 0,
   speed: {walk: 20, swim: 20}, scores: [6, 11, 12, 1, 8, 2], saves: [-2, 0, 1, -5, -1, -4],
   skills: {stealth: 2}, senses: {blindsight: 30}, traits: amphibious, icon: insect, morale: 5,
   temper: 2, sound: tiny clicks,
   actions: {
     claw: {attack: 2, reach: 5, does: {damage: 1, kind: bludgeoning}}},
   about: "It sidles off with its fists up."}
crocodile:
  {size: large, type: beast, challenge: 0.5, armour: 12, health: 13, hit_dice: 2d10+2,
   initiative: 0, speed: {walk: 20, swim: 30}, scores: [15, 10, 13, 2, 10, 5],
   saves: [2, 0, 3, -4, 0, -3], skills: {stealth: 2}, traits: hold breath, icon: serpent,
   tags: [silent, lurks], morale: 7, temper: -2,
   actions: {
     bite: {attack: 4, reach: 5, does: [{damage: 1d8+2, kind: piercing}, {condition: grappled,
       escape: 12, grip: true, when: medium or smaller, along: restrained}]}},
   about: "One of the logs is watching."}
cultist:
  {size: medium, type: humanoid, challenge: 0.125, armour: 12, health: 9, hit_dice: 2d8,
   initiative: 1, speed: {walk: 30}, scores: [11, 12, 10, 10, 11, 10], saves: [0, 1, 0, 0, 2, 0],
   skills: {deception: 2, religion: 2}, icon: person, tags: [speaks, hands, armed], morale: 7,
   temper: -1, sound: low chanting,
   actions: {
     ritual sickle: {attack: 3, reach: 5, does: [{damage: 1d4+1, kind: slashing},
       {damage: 1, kind: necrotic}]}},
   about: "An ordinary face under the hood."}
cultist fanatic:
  {size: medium, type: humanoid, challenge: 2, armour: 13, health: 44, hit_dice: 8d8+8,
   initiative: 2, speed: {walk: 30}, scores: [11, 14, 12, 10, 14, 13], saves: [0, 2, 1, 0, 4, 1],
   skills: {deception: 3, persuasion: 3, religion: 2},
   casting: {ability: wisdom, dc: 12, attack: 4, spells: {light: 0, thaumaturgy: 0, hold person: 1,
     command: 2}}, icon: caster, tactic: caster, tags: [speaks, hands, armed], morale: 11,
   temper: -1, sound: a fevered sermon,
   actions: {
     pact blade: {attack: 4, reach: 5, does: [{damage: 1d8+2, kind: slashing},
       {damage: 2d6, kind: necrotic}]},
     spiritual weapon: {time: bonus, uses: 2, casts: spiritual weapon}},
   about: "Has heard the voice, and is eager to share it."}
darkmantle:
  {size: small, type: aberration, challenge: 0.5, armour: 11, health: 22, hit_dice: 5d6+5,
   initiative: 3, speed: {walk: 10, fly: 30}, scores: [16, 12, 13, 2, 10, 5],
   saves: [3, 1, 1, -4, 0, -3], skills: {stealth: 3}, senses: {blindsight: 60},
   casting: {ability: charisma}, icon: flier, tags: [silent, lurks], morale: 7, temper: -2,
   actions: {
     crush: {attack: 5, reach: 5, advantage_if: in my grip,
       does: [{damage: 1d6+3, kind: bludgeoning}, {condition: clung to, escape: 13, grip: true,
       when: not advantage}, {condition: clung to, escape: 13, grip: true, when: [advantage,
       not medium or smaller]}, {condition: clung to, escape: 13, grip: true, along: blinded,
       when: [advantage, medium or smaller]}],
       leaves: "the suffocation, and its riding along with the victim"},
     darkness aura: {uses: 1, casts: darkness,
       leaves: "that the darkness centres on it and follows it"}},
   about: "One stalactite lets go."}
death dog:
  {size: medium, type: monstrosity, challenge: 1, armour: 12, health: 39, hit_dice: 6d8+12,
   initiative: 2, speed: {walk: 40}, scores: [15, 14, 14, 3, 13, 6], saves: [2, 2, 2, -4, 1, -2],
   skills: {perception: 5, stealth: 4}, senses: {darkvision: 120}, multiattack: [[bite, bite]],
   icon: beast, temper: -4, sound: two growls in step,
   actions: {
     bite: {attack: 4, reach: 5, does: {damage: 1d4+2, kind: piercing}, then: {save: constitution,
       dc: 12, does: {condition: poisoned, lasts: 1 day}},
       leaves: "the daily save against wasting away"}},
   about: "Two heads, and sickness in both mouths."}
deer:
  {size: medium, type: beast, challenge: 0, armour: 13, health: 4, hit_dice: 1d8, initiative: 3,
   speed: {walk: 50}, scores: [11, 16, 11, 2, 14, 5], saves: [0, 3, 0, -4, 2, -3],
   skills: {perception: 4}, senses: {darkvision: 60}, traits: agile, icon: beast,
   tactic: skirmisher, morale: 5, temper: 2, sound: light steps, plural: deer,
   actions: {
     ram: {attack: 2, reach: 5, does: {damage: 1d4, kind: bludgeoning}}},
   about: "All ears, and one breath from gone."}
deva:
  {size: medium, type: celestial, alignment: lawful, challenge: 10, armour: 17, health: 229,
   hit_dice: 27d8+108, initiative: 4, speed: {walk: 30, fly: 90},
   scores: [18, 18, 18, 17, 20, 20], saves: [4, 4, 4, 3, 9, 9],
   skills: {insight: 9, perception: 9}, senses: {darkvision: 120}, resists: radiant,
   traits: [exalted restoration, magic resistance],
   casting: {ability: charisma, dc: 17, spells: {detect evil and good: 0, shapechange: 0,
     commune: 1, raise dead: 1}}, multiattack: [[holy mace, holy mace]], icon: flier,
   tags: [speaks, hands, armed], morale: 10, temper: 3, sound: a far-off choir,
   actions: {
     holy mace: {attack: 8, reach: 5, does: [{damage: 1d6+4, kind: bludgeoning},
       {damage: 4d8, kind: radiant}]},
     divine aid: {time: bonus, uses: 2, casts: [cure wounds, lesser restoration, remove curse]}},
   about: "A messenger with silver skin and no doubts."}
dire wolf:
  {size: large, type: beast, challenge: 1, armour: 14, health: 22, hit_dice: 3d10+6,
   initiative: 2, speed: {walk: 50}, scores: [17, 15, 15, 3, 12, 7], saves: [3, 2, 2, -4, 1, -2],
   skills: {perception: 5, stealth: 4}, senses: {darkvision: 60}, traits: pack tactics,
   icon: beast, tactic: pack, temper: -1, sound: a deep howl, plural: dire wolves,
   actions: {
     bite: {attack: 5, reach: 5, does: [{damage: 1d10+3, kind: piercing}, {condition: prone,
       when: large or smaller}]}},
   about: "It looks a horse in the eye."}
djinni:
  {size: large, type: elemental, alignment: chaotic, challenge: 11, armour: 17, health: 218,
   hit_dice: 19d10+114, initiative: 2, speed: {walk: 30, fly: 90},
   scores: [21, 15, 22, 15, 16, 20], saves: [5, 6, 6, 2, 7, 5], senses: {darkvision: 120},
   immune: [lightning, thunder], traits: [elemental restoration, magic resistance, wishes],
   casting: {ability: charisma, dc: 17, spells: {detect evil and good: 0, detect magic: 0,
     create food and water: 2, tongues: 2, wind walk: 2, creation: 1, gaseous form: 1,
     invisibility: 1, major image: 1, plane shift: 1}},
   multiattack: [[storm blade | storm bolt, storm blade | storm bolt, storm blade | storm bolt]],
   icon: giant, tags: [speaks, hands, armed], morale: 10, temper: 2, sound: wind and laughter,
   plural: djinni,
   actions: {
     storm blade: {attack: 9, reach: 5, does: [{damage: 2d6+5, kind: slashing},
       {damage: 2d6, kind: lightning}]},
     storm bolt: {attack: 9, range: 120, does: [{damage: 3d8, kind: thunder}, {condition: prone,
       when: large or smaller}]},
     create whirlwind: {save: strength, dc: 17, range: 120, area: sphere, size: 20, spares: true,
       concentration: true, lasts: 1 hour, lasting: {strikes: [appears, enters]},
       does: {condition: restrained, repeats: true, hurts: 6d6, kind: thunder},
       leaves: "moving the whirlwind"}},
   about: "A laughing lord who ends in a whirlwind."}
doppelganger:
  {size: medium, type: monstrosity, challenge: 3, armour: 14, health: 52, hit_dice: 8d8+16,
   initiative: 4, speed: {walk: 30}, scores: [11, 18, 14, 11, 12, 14], saves: [0, 4, 2, 0, 1, 2],
   skills: {deception: 6, insight: 3}, senses: {darkvision: 60}, immune: charmed,
   casting: {ability: charisma, dc: 12}, multiattack: [[slam, slam, unsettling visage]],
   icon: person, tactic: hunter, tags: [speaks, hands], temper: -2, sound: a familiar voice,
   actions: {
     slam: {attack: 6, reach: 5, advantage_if: first round,
       does: {damage: 2d6+4, kind: bludgeoning}},
     unsettling visage: {save: wisdom, dc: 12, area: emanation, size: 15, recharge: 6,
       does: {condition: frightened, repeats: true, lasts: 1 minute}},
     read thoughts: {casts: detect thoughts},
     shape-shift: {time: bonus, ruling: true, about: "It takes another shape, or its own again."}},
   about: "Someone you know, with the smile slightly late."}
draft horse:
  {size: large, type: beast, challenge: 0.25, armour: 10, health: 15, hit_dice: 2d10+4,
   initiative: 0, speed: {walk: 40}, scores: [18, 10, 15, 2, 11, 7], saves: [4, 0, 2, -4, 0, -2],
   icon: beast, morale: 5, temper: 2, sound: stamping and snorts,
   actions: {
     hooves: {attack: 6, reach: 5, does: {damage: 1d4+4, kind: bludgeoning}}},
   about: "Patient, with feet like buckets."}
dragon turtle:
  {size: gargantuan, type: dragon, challenge: 17, armour: 20, health: 356, hit_dice: 23d20+115,
   initiative: 6, speed: {walk: 20, swim: 50}, scores: [25, 10, 20, 10, 12, 12],
   saves: [7, 0, 11, 0, 7, 1], senses: {darkvision: 120}, resists: fire, traits: amphibious,
   multiattack: [[bite, bite, bite | tail]], icon: dragon, tags: speaks, morale: 10,
   sound: a vast kettle,
   actions: {
     bite: {attack: 13, reach: 15, does: [{damage: 3d10+7, kind: piercing},
       {damage: 2d6, kind: fire}]},
     tail: {attack: 13, reach: 15, does: [{damage: 2d10+7, kind: bludgeoning}, {condition: prone,
       when: huge or smaller}]},
     steam breath: {save: constitution, dc: 19, area: cone, size: 60, halves: true, recharge: 5,
       does: {damage: 16d6, kind: fire}}},
   about: "The reef is steaming, and rising."}
dretch:
  {size: small, type: fiend, alignment: chaotic, challenge: 0.25, armour: 11, health: 18,
   hit_dice: 4d6+4, initiative: 0, speed: {walk: 20}, scores: [12, 11, 12, 5, 8, 3],
   saves: [1, 0, 1, -3, -1, -4], senses: {darkvision: 60}, resists: [cold, fire, lightning],
   immune: [poison, poisoned], icon: goblin, tags: hands, morale: 9, temper: -4,
   sound: snivelling, plural: dretches,
   actions: {
     rend: {attack: 3, reach: 5, does: {damage: 1d6+1, kind: slashing}},
     fetid cloud: {save: constitution, dc: 11, area: emanation, size: 10, uses: 1,
       does: {condition: poisoned, until: end of its turn, along: gagging}}},
   about: "A slack, whining sack of stink."}
drider:
  {size: large, type: monstrosity, alignment: chaotic, challenge: 6, armour: 19, health: 123,
   hit_dice: 13d10+52, initiative: 4, speed: {walk: 30, climb: 30},
   scores: [16, 19, 18, 13, 16, 12], saves: [3, 4, 4, 1, 3, 1],
   skills: {perception: 6, stealth: 10}, senses: {darkvision: 120},
   traits: [spider climb, sunlight sensitivity, web walker], casting: {ability: wisdom, dc: 14},
   multiattack: [[foreleg | poison burst, foreleg | poison burst, foreleg | poison burst]],
   icon: spider, tags: [speaks, hands], morale: 9, temper: -3, sound: whispers and tapping legs,
   actions: {
     foreleg: {attack: 7, reach: 10, does: {damage: 2d8+4, kind: piercing}},
     poison burst: {attack: 6, range: 120, does: {damage: 3d6+3, kind: poison}},
     magic of the spider queen: {time: bonus, recharge: 5, casts: [darkness, faerie fire, web]}},
   about: "An elf to the waist, and then far too many legs."}
druid:
  {size: medium, type: humanoid, challenge: 2, armour: 13, health: 44, hit_dice: 8d8+8,
   initiative: 1, speed: {walk: 30}, scores: [10, 12, 13, 12, 16, 11], saves: [0, 1, 1, 1, 3, 0],
   skills: {medicine: 5, nature: 3, perception: 5},
   casting: {ability: wisdom, dc: 13, spells: {druidcraft: 0, speak with animals: 0, entangle: 2,
     thunderwave: 2, animal messenger: 1, longstrider: 1, moonbeam: 1}},
   multiattack: [[vine staff | verdant wisp, vine staff | verdant wisp]], icon: caster,
   tactic: caster, tags: [speaks, hands, armed], sound: humming and birdsong,
   actions: {
     vine staff: {attack: 5, reach: 5, does: [{damage: 1d8+3, kind: bludgeoning},
       {damage: 1d4, kind: poison}]},
     verdant wisp: {attack: 5, range: 90, does: {damage: 3d6, kind: radiant}}},
   about: "Moss on the cloak, and weather in the voice."}
dryad:
  {size: medium, type: fey, challenge: 1, armour: 16, health: 22, hit_dice: 5d8, initiative: 1,
   speed: {walk: 30}, scores: [10, 12, 11, 14, 15, 18], saves: [0, 1, 0, 2, 2, 4],
   skills: {perception: 4, stealth: 5}, senses: {darkvision: 60},
   traits: [magic resistance, speak with beasts and plants],
   casting: {ability: charisma, dc: 14, spells: {animal friendship: 0, charm monster: 0,
     druidcraft: 0, entangle: 1, pass without trace: 1}},
   multiattack: [[vine lash | thorn burst, charm monster]], icon: caster, tactic: caster,
   tags: [speaks, hands], sound: leaves whispering,
   actions: {
     vine lash: {attack: 6, reach: 10, does: {damage: 1d8+4, kind: slashing}},
     thorn burst: {attack: 6, range: 60, does: {damage: 1d6+4, kind: piercing}},
     tree stride: {time: bonus, ruling: true,
       about: "It steps into one great tree and out of another, up to 60 feet off."}},
   about: "The bark turns its head."}
dust mephit:
  {size: small, type: elemental, challenge: 0.5, armour: 12, health: 17, hit_dice: 5d6,
   initiative: 2, speed: {walk: 30, fly: 30}, scores: [5, 14, 10, 9, 11, 10],
   saves: [-3, 2, 0, -1, 0, 0], skills: {perception: 2, stealth: 4}, senses: {darkvision: 60},
   vulnerable: fire, immune: [poison, exhaustion, poisoned], traits: death burst (dust mephit),
   casting: {ability: charisma, dc: 10}, icon: flier, tags: [speaks, hands], morale: 6,
   temper: -2, sound: wheezing,
   actions: {
     claw: {attack: 4, reach: 5, does: {damage: 1d4+2, kind: slashing}},
     blinding breath: {save: dexterity, dc: 10, area: cone, size: 15, recharge: 6,
       does: {condition: blinded, until: end of my turn}},
     sleep: {uses: 1, casts: sleep}},
   about: "A morbid little cough with wings."}
eagle:
  {size: small, type: beast, challenge: 0, armour: 12, health: 4, hit_dice: 1d6+1, initiative: 2,
   speed: {walk: 10, fly: 60}, scores: [6, 15, 12, 2, 14, 7], saves: [-2, 2, 1, -4, 2, -2],
   skills: {perception: 6}, icon: flier, morale: 5, temper: 2, sound: a harsh cry,
   actions: {
     talons: {attack: 4, reach: 5, does: {damage: 1d4+2, kind: slashing}}},
   about: "It saw you an hour ago."}
earth elemental:
  {size: large, type: elemental, challenge: 5, armour: 17, health: 147, hit_dice: 14d10+70,
   initiative: -1, speed: {walk: 30, burrow: 30}, scores: [20, 8, 20, 5, 10, 5],
   saves: [5, -1, 5, -3, 0, -3], senses: {darkvision: 60, tremorsense: 60}, vulnerable: thunder,
   immune: [poison, exhaustion, paralyzed, petrified, poisoned, unconscious],
   traits: [earth glide, siege monster], multiattack: [[slam | rock launch, slam | rock launch]],
   icon: giant, tags: speaks, morale: 12, sound: grinding rock,
   actions: {
     slam: {attack: 8, reach: 10, does: {damage: 2d8+5, kind: bludgeoning}},
     rock launch: {attack: 8, range: 60, does: [{damage: 1d6+5, kind: bludgeoning},
       {condition: prone, when: large or smaller}]}},
   about: "The hillside shrugs and stands."}
efreeti:
  {size: large, type: elemental, challenge: 11, armour: 17, health: 212, hit_dice: 17d10+119,
   initiative: 1, speed: {walk: 40, fly: 60}, scores: [22, 12, 24, 16, 15, 19],
   saves: [6, 1, 7, 3, 6, 8], senses: {darkvision: 120}, immune: fire,
   traits: [elemental restoration, magic resistance, wishes],
   casting: {ability: charisma, dc: 16, spells: {detect magic: 0, elementalism: 0, gaseous form: 1,
     invisibility: 1, major image: 1, plane shift: 1, tongues: 1, wall of fire 7: 1}},
   multiattack: [[heated blade | hurl flame, heated blade | hurl flame,
     heated blade | hurl flame]], icon: giant, tags: [speaks, hands, armed], morale: 10,
   sound: flames and proud commands, plural: efreeti,
   actions: {
     heated blade: {attack: 10, reach: 5, does: [{damage: 2d6+6, kind: slashing},
       {damage: 2d12, kind: fire}]},
     hurl flame: {attack: 8, range: 120, does: {damage: 7d6, kind: fire}}},
   about: "Smoke, brass and a contract you should read twice."}
elephant:
  {size: huge, type: beast, challenge: 4, armour: 12, health: 76, hit_dice: 8d12+24,
   initiative: -1, speed: {walk: 40}, scores: [22, 9, 17, 3, 11, 6], saves: [6, -1, 3, -4, 0, -2],
   multiattack: [[gore, gore]], icon: beast, morale: 9, sound: trumpeting,
   actions: {
     gore: {attack: 8, reach: 5, does: [{damage: 2d8+6, kind: piercing}, {condition: prone,
       when: [huge or smaller, charged 20]}]},
     trample: {time: bonus, save: dexterity, dc: 16, reach: 5, halves: true, needs: prone,
       does: {damage: 2d10+6, kind: bludgeoning}}},
   about: "Wise, vast, and done with warning you."}
elk:
  {size: large, type: beast, challenge: 0.25, armour: 10, health: 11, hit_dice: 2d10,
   initiative: 0, speed: {walk: 50}, scores: [16, 10, 11, 2, 10, 6], saves: [3, 0, 0, -4, 0, -2],
   skills: {perception: 2}, senses: {darkvision: 60}, icon: beast, morale: 5, temper: 2,
   sound: a bugling call, plural: elk,
   actions: {
     ram: {attack: 5, reach: 5, does: [{damage: 1d6+3, kind: bludgeoning},
       {damage: 1d6, kind: bludgeoning, when: [large or smaller, charged 20]}, {condition: prone,
       when: [large or smaller, charged 20]}]}},
   about: "It lowers a thicket of antlers."}
erinyes:
  {size: medium, type: fiend, alignment: lawful, challenge: 12, armour: 18, health: 178,
   hit_dice: 21d8+84, initiative: 7, speed: {walk: 30, fly: 60}, scores: [18, 16, 18, 14, 14, 18],
   saves: [4, 7, 8, 2, 2, 8], skills: {perception: 6, persuasion: 8}, senses: {truesight: 120},
   resists: cold, immune: [fire, poison, poisoned],
   traits: [diabolical restoration, magic resistance, magic rope],
   multiattack: [[withering sword, withering sword, withering sword, entangling rope]],
   icon: goblin, tactic: hunter, tags: [speaks, hands, armed], morale: 10, temper: -2,
   sound: armoured wings, plural: erinyes,
   actions: {
     withering sword: {attack: 8, reach: 5, does: [{damage: 2d8+4, kind: slashing},
       {damage: 2d10, kind: necrotic}]},
     entangling rope: {save: strength, dc: 16, range: 120, does: [{damage: 4d6, kind: force},
       {condition: restrained, escape: 0, grip: true}],
       leaves: "cutting the rope (AC 20, 90 hit points), which holds one at a time"},
     parry: {time: reaction, trigger: melee hit, guard: 4}},
   about: "A fallen angel who still keeps the rules."}
ettercap:
  {size: medium, type: monstrosity, challenge: 2, armour: 13, health: 44, hit_dice: 8d8+8,
   initiative: 2, speed: {walk: 30, climb: 30}, scores: [14, 15, 13, 7, 12, 8],
   saves: [2, 2, 1, -2, 1, -1], skills: {perception: 3, stealth: 4, survival: 3},
   senses: {darkvision: 60}, traits: [spider climb, web walker], multiattack: [[bite, claw]],
   icon: spider, tags: hands, temper: -4, sound: chittering,
   actions: {
     bite: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: piercing},
       {damage: 1d4, kind: poison}, {condition: poisoned, until: start of my turn}]},
     claw: {attack: 4, reach: 5, does: {damage: 2d4+2, kind: slashing}},
     web strand: {save: dexterity, dc: 12, range: 30, needs: large or smaller, recharge: 5,
       does: {condition: restrained, escape: 0}},
     reel: {time: bonus, range: 30, needs: restrained, does: {pull: 25}}},
   about: "A pot-bellied shepherd of spiders."}
ettin:
  {size: large, type: giant, alignment: chaotic, challenge: 4, armour: 12, health: 85,
   hit_dice: 10d10+30, initiative: -1, speed: {walk: 40}, scores: [21, 8, 17, 6, 10, 8],
   saves: [5, -1, 3, -2, 0, -1], skills: {perception: 4}, senses: {darkvision: 60},
   multiattack: [[battleaxe, morningstar]], icon: giant, tags: [speaks, hands, armed], morale: 9,
   temper: -3, sound: two voices quarrelling,
   actions: {
     battleaxe: {attack: 7, reach: 5, does: [{damage: 2d8+5, kind: slashing}, {condition: prone,
       when: large or smaller}]},
     morningstar: {attack: 7, reach: 5, does: [{damage: 2d8+5, kind: piercing}, {condition: sapped,
       until: end of its turn}]}},
   about: "Two heads, one argument."}
fire elemental:
  {size: large, type: elemental, challenge: 5, armour: 13, health: 93, hit_dice: 11d10+33,
   initiative: 3, speed: {walk: 50}, scores: [10, 17, 16, 6, 10, 7], saves: [0, 3, 3, -2, 0, -2],
   senses: {darkvision: 60}, resists: [bludgeoning, piercing, slashing],
   immune: [fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
     unconscious],
   traits: [fire aura (fire elemental), fire form, illumination (fire elemental),
     water susceptibility], multiattack: [[burn, burn]], icon: spirit, tags: speaks, morale: 12,
   sound: crackling flames,
   actions: {
     burn: {attack: 6, reach: 5, does: [{damage: 2d6+3, kind: fire}, {condition: burning,
       lasts: 1 minute}]}},
   about: "A blaze that chooses where to spread."}
fire giant:
  {size: huge, type: giant, alignment: lawful, challenge: 9, armour: 18, health: 162,
   hit_dice: 13d12+78, initiative: 3, speed: {walk: 30}, scores: [25, 9, 23, 10, 14, 13],
   saves: [7, 3, 10, 0, 2, 5], skills: {athletics: 11, perception: 6}, immune: fire,
   multiattack: [[flame sword | hammer throw, flame sword | hammer throw]], icon: giant,
   tags: [speaks, hands, armed], morale: 9, temper: -2, sound: a booming voice,
   actions: {
     flame sword: {attack: 11, reach: 10, does: [{damage: 4d6+7, kind: slashing},
       {damage: 3d6, kind: fire}]},
     hammer throw: {attack: 11, range: 60, long: 240, does: [{damage: 3d10+7, kind: bludgeoning},
       {damage: 1d8, kind: fire}, {push: 15}, {condition: sapped, until: end of its turn}]}},
   about: "Soot-black armour, and a sword still hot from the forge."}
flesh golem:
  {size: medium, type: construct, challenge: 5, armour: 9, health: 127, hit_dice: 15d8+60,
   initiative: -1, speed: {walk: 30}, scores: [19, 9, 18, 6, 10, 5], saves: [4, -1, 4, -2, 0, -3],
   senses: {darkvision: 60},
   immune: [lightning, poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned],
   traits: [aversion to fire, berserk, immutable form, lightning absorption, magic resistance],
   multiattack: [[slam, slam]], icon: construct, tags: [hands, mindless], morale: 12, temper: -6,
   sound: "uneven, heavy steps",
   actions: {
     slam: {attack: 7, reach: 5, does: [{damage: 2d8+4, kind: bludgeoning},
       {damage: 1d8, kind: lightning}]}},
   about: "Several people, none of them at rest."}
flying snake:
  {size: tiny, type: monstrosity, challenge: 0.125, armour: 14, health: 5, hit_dice: 2d4,
   initiative: 2, speed: {walk: 30, fly: 60, swim: 30}, scores: [4, 15, 11, 2, 12, 5],
   saves: [-3, 2, 0, -4, 1, -3], senses: {blindsight: 10}, traits: flyby, icon: serpent,
   tactic: skirmisher, morale: 7, temper: -2, sound: a flutter and a hiss,
   actions: {
     bite: {attack: 4, reach: 5, does: [{damage: 1, kind: piercing},
       {damage: 2d4, kind: poison}]}},
   about: "A bright ribbon with fangs."}
frog:
  {size: tiny, type: beast, challenge: 0, armour: 11, health: 1, hit_dice: 1d4-1, initiative: 1,
   speed: {walk: 20, swim: 20}, scores: [1, 13, 8, 1, 8, 3], saves: [-5, 1, -1, -5, -1, -4],
   skills: {perception: 1, stealth: 3}, senses: {darkvision: 30},
   traits: [amphibious, standing leap], icon: vermin, morale: 5, temper: 2, sound: croaking,
   actions: {
     bite: {attack: 3, reach: 5, does: {damage: 1, kind: piercing}}},
   about: "It blinks, and swallows."}
frost giant:
  {size: huge, type: giant, challenge: 8, armour: 15, health: 149, hit_dice: 13d12+65,
   initiative: 2, speed: {walk: 40}, scores: [23, 9, 21, 9, 10, 12], saves: [6, -1, 8, -1, 3, 4],
   skills: {athletics: 9, perception: 3}, immune: cold,
   multiattack: [[frost axe | great bow, frost axe | great bow]], icon: giant,
   tags: [speaks, hands, armed], morale: 9, temper: -2, sound: a booming voice,
   actions: {
     frost axe: {attack: 9, reach: 10, does: [{damage: 2d12+6, kind: slashing},
       {damage: 2d8, kind: cold}]},
     great bow: {attack: 9, range: 150, long: 600, does: [{damage: 2d10+6, kind: piercing},
       {damage: 2d6, kind: cold}, {condition: hobbled, until: end of its turn}]},
     war cry: {time: bonus, aim: friend, range: 120, recharge: 5, does: [{temporary: 2d10+5},
       {condition: roused, until: start of my turn}]}},
   about: "Icicles clatter in its beard as it laughs."}
gargoyle:
  {size: medium, type: elemental, alignment: chaotic, challenge: 2, armour: 15, health: 67,
   hit_dice: 9d8+27, initiative: 2, speed: {walk: 30, fly: 60}, scores: [15, 11, 16, 6, 11, 7],
   saves: [2, 0, 3, -2, 0, -2], skills: {stealth: 4}, senses: {darkvision: 60},
   immune: [poison, exhaustion, petrified, poisoned], traits: flyby, multiattack: [[claw, claw]],
   icon: flier, tactic: skirmisher, tags: [speaks, hands, silent, lurks], temper: -3,
   disguise: statue,
   actions: {
     claw: {attack: 4, reach: 5, does: {damage: 2d4+2, kind: slashing}}},
   about: "There was one fewer on that ledge before."}
gelatinous cube:
  {size: large, type: ooze, challenge: 2, armour: 6, health: 63, hit_dice: 6d10+30,
   initiative: -4, speed: {walk: 15}, scores: [14, 3, 20, 1, 6, 1], saves: [2, -4, 5, -5, -2, -5],
   senses: {blindsight: 60},
   immune: [acid, blinded, charmed, deafened, exhaustion, frightened, prone],
   traits: [ooze cube, transparent], icon: ooze, tags: [mindless, silent, lurks], morale: 12,
   temper: -6,
   actions: {
     pseudopod: {attack: 4, reach: 5, does: {damage: 3d6+2, kind: acid}},
     engulf: {moves: 1, save: dexterity, dc: 12, reach: 5, halves: true, needs: [large or smaller,
       not engulfed], does: [{damage: 3d6, kind: acid}, {condition: engulfed, escape: 12,
       grip: true, along: restrained, hurts: 3d6, kind: acid}],
       leaves: "any others in its path, and the suffocation"}},
   about: "A helmet floats down a very clean corridor."}
ghast:
  {size: medium, type: undead, alignment: chaotic, challenge: 2, armour: 13, health: 36,
   hit_dice: 8d8, initiative: 3, speed: {walk: 30}, scores: [16, 17, 10, 11, 10, 8],
   saves: [3, 3, 0, 0, 2, -1], senses: {darkvision: 60}, resists: necrotic,
   immune: [poison, charmed, exhaustion, poisoned], traits: stench (ghast), icon: undead,
   tactic: hunter, tags: [speaks, hands, undead], temper: -3, sound: bones cracking,
   actions: {
     bite: {attack: 5, reach: 5, does: [{damage: 1d8+3, kind: piercing},
       {damage: 2d8, kind: necrotic}]},
     claw: {attack: 5, reach: 5, does: {damage: 2d6+3, kind: slashing}, then: {save: constitution,
       dc: 10, needs: not undead, does: {condition: paralyzed, until: end of its turn}}}},
   about: "The smell arrives first, and it is clever."}
ghost:
  {size: medium, type: undead, challenge: 4, armour: 11, health: 45, hit_dice: 10d8,
   initiative: 1, speed: {walk: 5, fly: 40}, scores: [7, 13, 10, 10, 12, 17],
   saves: [-2, 1, 0, 0, 1, 3], senses: {darkvision: 60},
   resists: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder],
   immune: [necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified,
     poisoned, prone, restrained], traits: [ethereal sight, incorporeal movement],
   casting: {ability: charisma}, multiattack: [[withering touch, withering touch]], icon: spirit,
   tags: [speaks, undead], morale: 11, sound: faint weeping,
   actions: {
     withering touch: {attack: 5, reach: 5, does: {damage: 3d10+3, kind: necrotic}},
     horrific visage: {save: wisdom, dc: 13, area: cone, size: 60, needs: not undead,
       does: [{damage: 2d6+3, kind: psychic}, {condition: frightened, until: start of my turn}]},
     possession: {save: charisma, dc: 13, reach: 5, needs: humanoid, recharge: 6, ruling: true,
       about: "It takes over a body, until that drops or it chooses to leave."},
     etherealness: {casts: etherealness}},
   about: "It has something left to finish."}
ghoul:
  {size: medium, type: undead, alignment: chaotic, challenge: 1, armour: 12, health: 22,
   hit_dice: 5d8, initiative: 2, speed: {walk: 30}, scores: [13, 15, 10, 7, 10, 6],
   saves: [1, 2, 0, -2, 0, -2], senses: {darkvision: 60},
   immune: [poison, charmed, exhaustion, poisoned], multiattack: [[bite, bite]], icon: undead,
   tags: [speaks, hands, undead], temper: -3, sound: gnawing,
   actions: {
     bite: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: piercing},
       {damage: 1d6, kind: necrotic}]},
     claw: {attack: 4, reach: 5, does: {damage: 1d4+2, kind: slashing}, then: {save: constitution,
       dc: 10, needs: not undead or elf, does: {condition: paralyzed, until: end of its turn}}}},
   about: "Long-tongued, and tired of waiting for funerals."}
giant ape:
  {size: huge, type: beast, challenge: 7, armour: 12, health: 168, hit_dice: 16d12+64,
   initiative: 5, speed: {walk: 40, climb: 40}, scores: [23, 14, 18, 5, 12, 7],
   saves: [6, 2, 4, -3, 1, -2], skills: {athletics: 9, perception: 4, survival: 4},
   multiattack: [[fist, fist]], icon: beast, tags: hands, morale: 9,
   sound: a chest beaten like a drum,
   actions: {
     fist: {attack: 9, reach: 10, does: {damage: 3d10+6, kind: bludgeoning}},
     boulder toss: {save: dexterity, dc: 17, range: 90, area: sphere, size: 5, halves: true,
       recharge: 6, does: [{damage: 7d6, kind: bludgeoning}, {condition: prone,
       when: large or smaller}]},
     leap: {time: bonus, aim: self, does: {move: 0.5}}},
   about: "It parts the treetops to look at you."}
giant badger:
  {size: medium, type: beast, challenge: 0.25, armour: 13, health: 15, hit_dice: 2d8+6,
   initiative: 0, speed: {walk: 30, burrow: 10}, scores: [13, 10, 17, 2, 12, 5],
   saves: [1, 0, 3, -4, 1, -3], skills: {perception: 3}, senses: {darkvision: 60},
   resists: poison, icon: vermin, morale: 7, sound: snuffling and growls,
   actions: {
     bite: {attack: 3, reach: 5, does: {damage: 2d4+1, kind: piercing}}},
   about: "It digs like a plough, and bites like a trap."}
giant bat:
  {size: large, type: beast, challenge: 0.25, armour: 13, health: 22, hit_dice: 4d10,
   initiative: 3, speed: {walk: 10, fly: 60}, scores: [15, 16, 11, 2, 12, 6],
   saves: [2, 3, 0, -4, 1, -2], senses: {blindsight: 120}, icon: flier, morale: 7,
   sound: leathery flapping,
   actions: {
     bite: {attack: 5, reach: 5, does: {damage: 1d6+3, kind: piercing}}},
   about: "Wings like a wet tent."}
giant boar:
  {size: large, type: beast, challenge: 2, armour: 13, health: 42, hit_dice: 5d10+15,
   initiative: 0, speed: {walk: 40}, scores: [17, 10, 16, 2, 7, 5], saves: [5, 0, 3, -4, -2, -3],
   traits: bloodied fury, icon: beast, morale: 10, temper: -1, sound: deep grunting,
   actions: {
     gore: {attack: 5, reach: 5, does: [{damage: 2d6+3, kind: piercing},
       {damage: 2d6, kind: piercing, when: [large or smaller, charged 20]}, {condition: prone,
       when: [large or smaller, charged 20]}]}},
   about: "A haystack of bristle, coming fast."}
giant centipede:
  {size: small, type: beast, challenge: 0.25, armour: 14, health: 9, hit_dice: 2d6+2,
   initiative: 2, speed: {walk: 30, climb: 30}, scores: [5, 14, 12, 1, 7, 3],
   saves: [-3, 2, 1, -5, -2, -4], senses: {blindsight: 30}, icon: insect, morale: 7, temper: -1,
   sound: a dry ticking,
   actions: {
     bite: {attack: 4, reach: 5, does: [{damage: 1d4+2, kind: piercing}, {condition: poisoned,
       until: start of my turn}]}},
   about: "It pours over the wall, leg after leg."}
giant constrictor snake:
  {size: huge, type: beast, challenge: 2, armour: 12, health: 60, hit_dice: 8d12+8, initiative: 2,
   speed: {walk: 30, swim: 30}, scores: [19, 14, 12, 1, 10, 3], saves: [4, 2, 1, -5, 0, -4],
   skills: {perception: 2}, senses: {blindsight: 10}, multiattack: [[bite, constrict]],
   icon: serpent, sound: a dry slither,
   actions: {
     bite: {attack: 6, reach: 10, does: {damage: 2d6+4, kind: piercing}},
     constrict: {save: strength, dc: 14, range: 10, needs: large or smaller,
       does: [{damage: 2d8+4, kind: bludgeoning}, {condition: grappled, escape: 14, grip: true}]}},
   about: "You have been stepping over it for some time."}
giant crab:
  {size: medium, type: beast, challenge: 0.125, armour: 15, health: 13, hit_dice: 3d8,
   initiative: 1, speed: {walk: 30, swim: 30}, scores: [13, 13, 11, 1, 9, 3],
   saves: [1, 1, 0, -5, -1, -4], skills: {stealth: 3}, senses: {blindsight: 30},
   traits: amphibious, icon: insect, morale: 7, sound: clacking,
   actions: {
     claw: {attack: 3, reach: 5, does: [{damage: 1d6+1, kind: bludgeoning}, {condition: grappled,
       escape: 11, grip: true, when: medium or smaller}]}},
   about: "Each claw could shut on a barrel."}
giant crocodile:
  {size: huge, type: beast, challenge: 5, armour: 14, health: 85, hit_dice: 9d12+27,
   initiative: -1, speed: {walk: 30, swim: 50}, scores: [21, 9, 17, 2, 10, 7],
   saves: [5, -1, 3, -4, 0, -2], skills: {stealth: 5}, traits: hold breath,
   multiattack: [[bite, tail]], icon: serpent, tags: [silent, lurks], morale: 9, temper: -2,
   actions: {
     bite: {attack: 8, reach: 5, does: [{damage: 3d10+5, kind: piercing}, {condition: grappled,
       escape: 15, grip: true, when: large or smaller, along: restrained}]},
     tail: {attack: 8, reach: 10, needs: not in my grip, does: [{damage: 3d8+5, kind: bludgeoning},
       {condition: prone, when: large or smaller}]}},
   about: "The mudbank opens its mouth."}
giant eagle:
  {size: large, type: celestial, challenge: 1, armour: 13, health: 26, hit_dice: 4d10+4,
   initiative: 3, speed: {walk: 10, fly: 80}, scores: [16, 17, 13, 8, 14, 10],
   saves: [3, 3, 1, -1, 2, 0], skills: {perception: 6}, resists: [necrotic, radiant],
   multiattack: [[rend, rend]], icon: flier, tags: speaks, temper: 3, sound: a harsh cry,
   actions: {
     rend: {attack: 5, reach: 5, does: [{damage: 1d4+3, kind: slashing},
       {damage: 1d6, kind: radiant}]}},
   about: "Proud, golden and a judge of character."}
giant elk:
  {size: huge, type: celestial, challenge: 2, armour: 14, health: 42, hit_dice: 5d12+10,
   initiative: 6, speed: {walk: 60}, scores: [19, 18, 14, 7, 14, 10], saves: [6, 6, 2, -2, 2, 0],
   skills: {perception: 4}, senses: {darkvision: 90}, resists: [necrotic, radiant], icon: beast,
   tags: speaks, temper: 3, sound: "a far, clear bugling", plural: giant elk,
   actions: {
     ram: {attack: 6, reach: 10, does: [{damage: 2d6+4, kind: bludgeoning},
       {damage: 2d4, kind: radiant},
       {damage: 2d4, kind: bludgeoning, when: [huge or smaller, charged 20]}, {condition: prone,
       when: [huge or smaller, charged 20]}]}},
   about: "Starlight hangs in its antlers."}
giant fire beetle:
  {size: small, type: beast, challenge: 0, armour: 13, health: 4, hit_dice: 1d6+1, initiative: 0,
   speed: {walk: 30, climb: 30}, scores: [8, 10, 12, 1, 7, 3], saves: [-1, 0, 1, -5, -2, -4],
   senses: {blindsight: 30}, resists: fire, traits: illumination, icon: insect, tags: silent,
   morale: 5, temper: 2,
   actions: {
     bite: {attack: 1, reach: 5, does: {damage: 1, kind: fire}}},
   about: "Miners keep its glowing glands for lamps."}
giant fly:
  {size: large, type: beast, challenge: 0, armour: 11, health: 19, hit_dice: 3d10+3,
   initiative: 1, speed: {walk: 30, fly: 60}, scores: [14, 13, 13, 2, 10, 3],
   saves: [2, 1, 1, -4, 0, -4], senses: {darkvision: 60}, icon: insect, morale: 5, temper: 2,
   sound: a loud drone, plural: giant flies,
   about: "Big enough to saddle, if you can stand the smell."}
giant frog:
  {size: medium, type: beast, challenge: 0.25, armour: 11, health: 18, hit_dice: 4d8,
   initiative: 1, speed: {walk: 30, swim: 30}, scores: [12, 13, 11, 2, 10, 3],
   saves: [1, 1, 0, -4, 0, -4], skills: {perception: 2, stealth: 4}, senses: {darkvision: 30},
   traits: [amphibious, standing leap], icon: vermin, morale: 7, sound: deep croaking,
   actions: {
     bite: {attack: 3, reach: 5, does: [{damage: 1d6+2, kind: piercing}, {condition: grappled,
       escape: 11, grip: true, when: medium or smaller}]},
     swallow: {reach: 5, needs: [in my grip, small or smaller, not swallowed],
       does: [{cure: grappled}, {condition: swallowed, until: end of my turn, grip: true,
       along: [blinded, restrained], hurts: 2d4, kind: acid, hurts_at: end}],
       leaves: "that it cannot bite with its mouth full"}},
   about: "It is measuring the smallest of you."}
giant goat:
  {size: large, type: beast, challenge: 0.5, armour: 11, health: 19, hit_dice: 3d10+3,
   initiative: 1, speed: {walk: 40, climb: 30}, scores: [17, 13, 12, 3, 12, 6],
   saves: [5, 1, 1, -4, 1, -2], skills: {perception: 3}, senses: {darkvision: 60}, icon: beast,
   morale: 5, temper: 2, sound: a deep bleat,
   actions: {
     ram: {attack: 5, reach: 5, does: [{damage: 1d6+3, kind: bludgeoning},
       {damage: 2d4, kind: bludgeoning, when: [large or smaller, charged 20]}, {condition: prone,
       when: [large or smaller, charged 20]}]}},
   about: "It owns the ledge, and will explain."}
giant hyena:
  {size: large, type: beast, challenge: 1, armour: 12, health: 45, hit_dice: 6d10+12,
   initiative: 2, speed: {walk: 50}, scores: [16, 14, 14, 2, 12, 7], saves: [3, 2, 2, -4, 1, -2],
   skills: {perception: 3}, senses: {darkvision: 60}, icon: beast, tactic: pack, sound: cackling,
   actions: {
     bite: {attack: 5, reach: 5, does: {damage: 2d6+3, kind: piercing}},
     rampage: {time: bonus, moves: 0.5, needs: bloodied, uses: 1, makes: bite,
       leaves: "that it must just have wounded someone bloodied"}},
   about: "The laugh comes from shoulder height."}
giant lizard:
  {size: large, type: beast, challenge: 0.25, armour: 12, health: 19, hit_dice: 3d10+3,
   initiative: 1, speed: {walk: 40, climb: 40}, scores: [15, 12, 13, 2, 10, 5],
   saves: [2, 3, 1, -4, 0, -3], senses: {darkvision: 60}, traits: spider climb, icon: serpent,
   morale: 7, sound: scales on stone,
   actions: {
     bite: {attack: 4, reach: 5, does: {damage: 1d8+2, kind: piercing}}},
   about: "It watches from the ceiling, tasting the air."}
giant octopus:
  {size: large, type: beast, challenge: 1, armour: 11, health: 45, hit_dice: 7d10+7,
   initiative: 1, speed: {walk: 10, swim: 60}, scores: [17, 13, 13, 5, 10, 4],
   saves: [3, 1, 1, -3, 0, -3], skills: {perception: 4, stealth: 5}, senses: {darkvision: 60},
   traits: water breathing, icon: serpent, tags: [silent, lurks], temper: -2,
   plural: giant octopuses,
   actions: {
     tentacles: {attack: 5, reach: 10, does: [{damage: 2d6+3, kind: bludgeoning},
       {condition: grappled, escape: 13, grip: true, when: medium or smaller, along: restrained}]},
     ink cloud: {time: reaction, trigger: hurt, area: emanation, size: 5, needs: i am in water,
       uses: 1, lasts: 1 minute, lasting: {environment: dense_fog}, leaves: "its swimming away"}},
   about: "The rocks change colour and reach out."}
giant owl:
  {size: large, type: celestial, challenge: 0.25, armour: 12, health: 19, hit_dice: 3d10+3,
   initiative: 2, speed: {walk: 5, fly: 60}, scores: [13, 15, 12, 10, 14, 10],
   saves: [1, 2, 1, 0, 4, 0], skills: {perception: 6, stealth: 6}, senses: {darkvision: 120},
   resists: [necrotic, radiant], traits: flyby,
   casting: {ability: wisdom, spells: {detect evil and good: 0, detect magic: 0, clairvoyance: 1}},
   icon: flier, tactic: skirmisher, tags: speaks, morale: 7, sound: a deep hoot,
   actions: {
     talons: {attack: 4, reach: 5, does: {damage: 1d10+2, kind: slashing}}},
   about: "Eyes like two moons, and as old."}
giant rat:
  {size: small, type: beast, challenge: 0.125, armour: 13, health: 7, hit_dice: 2d6,
   initiative: 3, speed: {walk: 30, climb: 30}, scores: [7, 16, 11, 2, 10, 4],
   saves: [-2, 5, 0, -4, 0, -3], skills: {perception: 2}, senses: {darkvision: 60},
   traits: pack tactics, icon: vermin, tactic: pack, morale: 7, temper: -1,
   sound: scrabbling and squeaks,
   actions: {
     bite: {attack: 5, reach: 5, does: {damage: 1d4+3, kind: piercing}}},
   about: "Fat on things that you would rather not know."}
giant scorpion:
  {size: large, type: beast, challenge: 3, armour: 15, health: 52, hit_dice: 7d10+14,
   initiative: 1, speed: {walk: 40}, scores: [16, 13, 15, 1, 9, 3], saves: [3, 1, 2, -5, -1, -4],
   senses: {blindsight: 60}, multiattack: [[claw, claw, sting]], icon: insect, temper: -1,
   sound: a dry ticking,
   actions: {
     claw: {attack: 5, reach: 5, does: [{damage: 1d6+3, kind: bludgeoning}, {condition: grappled,
       escape: 13, grip: true, when: large or smaller}]},
     sting: {attack: 5, reach: 5, does: [{damage: 1d8+3, kind: piercing},
       {damage: 2d10, kind: poison}]}},
   about: "The claws only hold you still for the tail."}
giant seahorse:
  {size: large, type: beast, challenge: 0.5, armour: 14, health: 16, hit_dice: 3d10,
   initiative: 1, speed: {walk: 5, swim: 40}, scores: [15, 12, 11, 2, 12, 5],
   saves: [2, 1, 0, -4, 1, -3], traits: water breathing, icon: serpent, tags: silent, morale: 5,
   temper: 2,
   actions: {
     ram: {attack: 4, reach: 5, does: [{damage: 2d6+2, kind: bludgeoning, when: not charged 20},
       {damage: 2d8+2, kind: bludgeoning, when: charged 20}]},
     bubble dash: {time: bonus, aim: self, needs: i am in water, does: [{move: 0.5},
       {condition: disengaged, until: start of my turn}]}},
   about: "A stately steed with a curled tail."}
giant shark:
  {size: huge, type: beast, challenge: 5, armour: 13, health: 92, hit_dice: 8d12+40,
   initiative: 3, speed: {walk: 5, swim: 60}, scores: [23, 11, 21, 1, 10, 5],
   saves: [6, 0, 5, -5, 0, -3], skills: {perception: 3}, senses: {blindsight: 60},
   traits: water breathing, multiattack: [[bite, bite]], icon: serpent, tags: silent, morale: 9,
   temper: -2,
   actions: {
     bite: {attack: 9, reach: 5, advantage_if: hurt, does: {damage: 3d10+6, kind: piercing}}},
   about: "The fin is as tall as a sail."}
giant spider:
  {size: large, type: beast, challenge: 1, armour: 14, health: 26, hit_dice: 4d10+4,
   initiative: 3, speed: {walk: 30, climb: 30}, scores: [14, 16, 12, 2, 11, 4],
   saves: [2, 3, 1, -4, 0, -3], skills: {perception: 4, stealth: 7}, senses: {darkvision: 60},
   traits: [spider climb, web walker], icon: spider, tags: [silent, lurks], temper: -2,
   actions: {
     bite: {attack: 5, reach: 5, does: [{damage: 1d8+3, kind: piercing},
       {damage: 2d6, kind: poison}]},
     web: {save: dexterity, dc: 13, range: 60, recharge: 5, does: {condition: restrained,
       escape: 0}}},
   about: "It felt you touch the first thread."}
giant toad:
  {size: large, type: beast, challenge: 1, armour: 11, health: 39, hit_dice: 6d10+6,
   initiative: 1, speed: {walk: 30, swim: 30}, scores: [15, 13, 13, 2, 10, 3],
   saves: [2, 1, 1, -4, 0, -4], senses: {darkvision: 60}, traits: [amphibious, standing leap],
   icon: beast, sound: a booming croak,
   actions: {
     bite: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: piercing},
       {damage: 2d4, kind: poison}, {condition: grappled, escape: 12, grip: true,
       when: medium or smaller}]},
     swallow: {reach: 5, needs: [in my grip, medium or smaller, not swallowed],
       does: [{cure: grappled}, {condition: swallowed, grip: true, along: [blinded, restrained],
       hurts: 3d6, kind: acid, hurts_at: end}],
       leaves: "that it cannot bite with its mouth full"}},
   about: "A warty boulder that is mostly mouth."}
giant venomous snake:
  {size: medium, type: beast, challenge: 0.25, armour: 14, health: 11, hit_dice: 2d8+2,
   initiative: 4, speed: {walk: 40, swim: 40}, scores: [10, 18, 13, 2, 10, 3],
   saves: [0, 4, 1, -4, 0, -4], skills: {perception: 2}, senses: {blindsight: 10}, icon: serpent,
   morale: 7, sound: a dry slither,
   actions: {
     bite: {attack: 6, reach: 10, does: [{damage: 1d4+4, kind: piercing},
       {damage: 1d8, kind: poison}]}},
   about: "It rears until it can look down at you."}
giant vulture:
  {size: large, type: monstrosity, challenge: 1, armour: 10, health: 25, hit_dice: 3d10+9,
   initiative: 0, speed: {walk: 10, fly: 60}, scores: [15, 10, 16, 6, 12, 7],
   saves: [2, 0, 3, -2, 1, -2], skills: {perception: 3}, senses: {darkvision: 60},
   resists: necrotic, traits: pack tactics, icon: flier, tactic: pack, temper: -4,
   sound: hoarse hissing,
   actions: {
     gouge: {attack: 4, reach: 5, does: [{damage: 2d6+2, kind: piercing}, {condition: poisoned,
       until: end of its turn}]}},
   about: "It is not always willing to wait."}
giant wasp:
  {size: medium, type: beast, challenge: 0.5, armour: 13, health: 22, hit_dice: 5d8,
   initiative: 2, speed: {walk: 10, fly: 50}, scores: [10, 14, 10, 1, 10, 3],
   saves: [0, 2, 0, -5, 0, -4], traits: flyby, icon: insect, tactic: skirmisher, morale: 7,
   temper: -1, sound: an angry drone,
   actions: {
     sting: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: piercing},
       {damage: 2d4, kind: poison}]}},
   about: "A sting like a dagger, and a temper to match."}
giant weasel:
  {size: medium, type: beast, challenge: 0.125, armour: 13, health: 9, hit_dice: 2d8,
   initiative: 3, speed: {walk: 40, climb: 30}, scores: [11, 17, 10, 4, 12, 5],
   saves: [0, 3, 0, -3, 1, -3], skills: {acrobatics: 5, perception: 3, stealth: 5},
   senses: {darkvision: 60}, icon: vermin, morale: 7, sound: chattering,
   actions: {
     bite: {attack: 5, reach: 5, does: {damage: 1d4+3, kind: piercing}}},
   about: "A long streak of appetite."}
giant wolf spider:
  {size: medium, type: beast, challenge: 0.25, armour: 13, health: 11, hit_dice: 2d8+2,
   initiative: 3, speed: {walk: 40, climb: 40}, scores: [12, 16, 13, 3, 12, 4],
   saves: [1, 3, 1, -4, 1, -3], skills: {perception: 3, stealth: 7},
   senses: {darkvision: 60, blindsight: 10}, traits: spider climb, icon: spider, tactic: hunter,
   tags: [silent, lurks], morale: 7, temper: -2,
   actions: {
     bite: {attack: 5, reach: 5, does: [{damage: 1d4+3, kind: piercing},
       {damage: 2d4, kind: poison}]}},
   about: "It spins no web. It runs."}
gibbering mouther:
  {size: medium, type: aberration, alignment: chaotic, challenge: 2, armour: 9, health: 52,
   hit_dice: 7d8+21, initiative: -1, speed: {walk: 20, swim: 20}, scores: [10, 8, 16, 3, 10, 6],
   saves: [0, -1, 3, -4, 0, -2], senses: {darkvision: 60}, traits: [aberrant ground, gibbering],
   icon: ooze, tags: mindless, morale: 12, temper: -6, sound: a hundred voices babbling,
   actions: {
     bite: {attack: 2, reach: 5, does: [{damage: 2d6, kind: piercing}, {condition: prone,
       when: medium or smaller}], then: {needs: down, does: {does: kill}}},
     blinding spittle: {save: dexterity, dc: 10, range: 30, area: sphere, size: 10, recharge: 5,
       does: [{damage: 2d6, kind: radiant}, {condition: blinded, until: end of my turn}]}},
   about: "A puddle of eyes and teeth, all talking."}
glabrezu:
  {size: large, type: fiend, alignment: chaotic, challenge: 9, armour: 17, health: 189,
   hit_dice: 18d10+90, initiative: 6, speed: {walk: 40}, scores: [20, 15, 21, 19, 17, 16],
   saves: [9, 2, 9, 4, 7, 7], skills: {deception: 7, perception: 7}, senses: {truesight: 120},
   resists: [cold, fire, lightning], immune: [poison, poisoned],
   traits: [demonic restoration, magic resistance],
   casting: {ability: intelligence, dc: 16, spells: {darkness: 0, detect magic: 0, dispel magic: 0,
     confusion: 1, fly: 1, power word stun: 1}},
   multiattack: [[pincer, pincer,
     pummel | confusion | power word stun | darkness | dispel magic | fly]], icon: goblin,
   tags: [speaks, hands], morale: 9, temper: -3, sound: "a deep, coaxing voice",
   actions: {
     pincer: {attack: 9, reach: 10, does: [{damage: 2d10+5, kind: slashing}, {condition: grappled,
       escape: 15, grip: true, when: medium or smaller}]},
     pummel: {save: dexterity, dc: 17, reach: 10, halves: true, needs: in my grip,
       does: {damage: 3d6+5, kind: bludgeoning}}},
   about: "It offers you everything, with the small hands."}
gladiator:
  {size: medium, type: humanoid, challenge: 5, armour: 16, health: 112, hit_dice: 15d8+45,
   initiative: 5, speed: {walk: 30}, scores: [18, 15, 16, 10, 12, 15], saves: [7, 5, 6, 0, 4, 2],
   skills: {athletics: 10, performance: 5}, multiattack: [[spear, spear, spear | shield bash]],
   icon: fighter, tags: [speaks, hands, armed], morale: 9, sound: practice blows,
   actions: {
     spear: {attack: 7, reach: 5, range: 20, long: 60, does: {damage: 2d6+4, kind: piercing}},
     shield bash: {save: strength, dc: 15, reach: 5, does: [{damage: 2d4+4, kind: bludgeoning},
       {condition: prone, when: medium or smaller}]},
     parry: {time: reaction, trigger: melee hit, guard: 3}},
   about: "Salutes a crowd that is not there, then means it."}
gnoll warrior:
  {size: medium, type: fiend, alignment: chaotic, challenge: 0.5, armour: 15, health: 27,
   hit_dice: 6d8, initiative: 1, speed: {walk: 30}, scores: [14, 12, 11, 6, 10, 7],
   saves: [2, 1, 0, -2, 0, -2], senses: {darkvision: 60}, icon: goblin, tactic: pack,
   tags: [speaks, hands, armed], morale: 9, temper: -3, sound: yipping laughter,
   actions: {
     rend: {attack: 4, reach: 5, does: {damage: 1d6+2, kind: piercing}},
     bone bow: {attack: 3, range: 150, long: 600, does: {damage: 1d10+1, kind: piercing}},
     rampage: {time: bonus, moves: 0.5, needs: bloodied, uses: 1, makes: rend,
       leaves: "that it must just have wounded someone bloodied"}},
   about: "It laughs because it is about to eat."}
goat:
  {size: medium, type: beast, challenge: 0, armour: 10, health: 4, hit_dice: 1d8, initiative: 0,
   speed: {walk: 40, climb: 30}, scores: [11, 10, 11, 2, 10, 5], saves: [2, 0, 0, -4, 0, -3],
   skills: {perception: 2}, senses: {darkvision: 60}, icon: beast, morale: 5, temper: 2,
   sound: bleating,
   actions: {
     ram: {attack: 2, reach: 5, does: [{damage: 1, kind: bludgeoning, when: not charged 20},
       {damage: 1d4, kind: bludgeoning, when: charged 20}]}},
   about: "It has eaten the map."}
goblin boss:
  {size: small, type: fey, alignment: chaotic, challenge: 1, armour: 17, health: 21,
   hit_dice: 6d6, initiative: 2, speed: {walk: 30}, scores: [10, 15, 10, 10, 8, 10],
   saves: [0, 2, 0, 0, -1, 0], skills: {stealth: 6}, senses: {darkvision: 60},
   multiattack: [[scimitar | shortbow, scimitar | shortbow]], icon: goblin, tactic: skirmisher,
   tags: [speaks, hands, armed], temper: -1, sound: shrill orders, plural: goblin bosses,
   actions: {
     scimitar: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: slashing},
       {damage: 1d4, kind: slashing, when: advantage}]},
     shortbow: {attack: 4, range: 80, long: 320, does: [{damage: 1d6+2, kind: piercing},
       {damage: 1d4, kind: piercing, when: advantage}]},
     nimble escape: {time: bonus, makes: [disengage, hide]},
     redirect attack: {time: reaction, ruling: true,
       about: "It swaps places with a friend beside it, who takes the attack."}},
   about: "Leads from just behind somebody else."}
goblin minion:
  {size: small, type: fey, alignment: chaotic, challenge: 0.125, armour: 12, health: 7,
   hit_dice: 2d6, initiative: 2, speed: {walk: 30}, scores: [8, 15, 10, 10, 8, 8],
   saves: [-1, 2, 0, 0, -1, -1], skills: {stealth: 6}, senses: {darkvision: 60}, icon: goblin,
   tactic: skirmisher, tags: [speaks, hands, armed], morale: 6, temper: -1,
   sound: whining and shoving,
   actions: {
     dagger: {attack: 4, reach: 5, range: 20, long: 60, does: {damage: 1d4+2, kind: piercing}},
     nimble escape: {time: bonus, makes: [disengage, hide]}},
   about: "Pushed to the front, and knows why."}
goblin warrior:
  {size: small, type: fey, alignment: chaotic, challenge: 0.25, armour: 15, health: 10,
   hit_dice: 3d6, initiative: 2, speed: {walk: 30}, scores: [8, 15, 10, 10, 8, 8],
   saves: [-1, 2, 0, 0, -1, -1], skills: {stealth: 6}, senses: {darkvision: 60}, icon: goblin,
   tactic: skirmisher, tags: [speaks, hands, armed], morale: 7, temper: -1,
   sound: a squabble in thin voices,
   actions: {
     scimitar: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: slashing},
       {damage: 1d4, kind: slashing, when: advantage}]},
     shortbow: {attack: 4, range: 80, long: 320, does: [{damage: 1d6+2, kind: piercing},
       {damage: 1d4, kind: piercing, when: advantage}]},
     nimble escape: {time: bonus, makes: [disengage, hide]}},
   about: "A grin, a slash and an empty shadow."}
gold dragon wyrmling:
  {size: medium, type: dragon, alignment: lawful, challenge: 3, armour: 17, health: 60,
   hit_dice: 8d8+24, initiative: 4, speed: {walk: 30, fly: 60, swim: 30},
   scores: [19, 14, 17, 14, 11, 16], saves: [4, 4, 3, 2, 2, 3],
   skills: {perception: 4, stealth: 4}, senses: {darkvision: 60, blindsight: 10}, immune: fire,
   traits: amphibious, multiattack: [[rend, rend]], icon: dragon, tags: speaks, temper: 2,
   sound: small claws and hissing,
   actions: {
     rend: {attack: 6, reach: 5, does: {damage: 1d10+4, kind: slashing}},
     fire breath: {save: dexterity, dc: 13, area: cone, size: 15, halves: true, recharge: 5,
       does: {damage: 4d10, kind: fire}},
     weakening breath: {save: strength, dc: 13, area: cone, size: 15, needs: not faint,
       does: {condition: faint, repeats: true, lasts: 1 minute}}},
   about: "Very small, and very serious about justice."}
gorgon:
  {size: large, type: construct, challenge: 5, armour: 19, health: 114, hit_dice: 12d10+48,
   initiative: 0, speed: {walk: 40}, scores: [20, 11, 18, 2, 12, 7], saves: [5, 0, 4, -4, 1, -2],
   skills: {perception: 7}, senses: {darkvision: 60}, icon: construct, morale: 9,
   sound: iron hooves,
   actions: {
     gore: {attack: 8, reach: 5, does: [{damage: 2d12+5, kind: piercing}, {condition: prone,
       when: [large or smaller, charged 20]}]},
     petrifying breath: {save: constitution, dc: 15, area: cone, size: 30, recharge: 5,
       does: {condition: restrained, repeats: true, worsens: petrified}},
     trample: {time: bonus, save: dexterity, dc: 16, reach: 5, halves: true, needs: prone,
       does: {damage: 2d10+5, kind: bludgeoning}}},
   about: "An iron bull, snorting green vapour."}
gray ooze:
  {size: medium, type: ooze, challenge: 0.5, armour: 9, health: 22, hit_dice: 3d8+9,
   initiative: -2, speed: {walk: 10, climb: 10}, scores: [12, 6, 16, 1, 6, 2],
   saves: [1, -2, 3, -5, -2, -4], skills: {stealth: 2}, senses: {blindsight: 60},
   resists: [acid, cold, fire], traits: [amorphous, corrosive form], icon: ooze,
   tags: [mindless, silent, lurks], morale: 12, temper: -6,
   actions: {
     pseudopod: {attack: 3, reach: 5, does: {damage: 2d8+1, kind: acid},
       leaves: "the armour corroding"}},
   about: "Wet stone, until it rears."}
green dragon wyrmling:
  {size: medium, type: dragon, alignment: lawful, challenge: 2, armour: 17, health: 38,
   hit_dice: 7d8+7, initiative: 3, speed: {walk: 30, fly: 60, swim: 30},
   scores: [15, 12, 13, 14, 11, 13], saves: [2, 3, 1, 2, 2, 1],
   skills: {perception: 4, stealth: 3}, senses: {darkvision: 60, blindsight: 10},
   immune: [poison, poisoned], traits: amphibious, multiattack: [[rend, rend]], icon: dragon,
   tactic: hunter, tags: speaks, temper: -2, sound: small claws and hissing,
   actions: {
     rend: {attack: 4, reach: 5, does: [{damage: 1d10+2, kind: slashing},
       {damage: 1d6, kind: poison}]},
     poison breath: {save: constitution, dc: 11, area: cone, size: 15, halves: true, recharge: 5,
       does: {damage: 6d6, kind: poison}}},
   about: "It lies for practice."}
green hag:
  {size: medium, type: fey, challenge: 3, armour: 17, health: 82, hit_dice: 11d8+33,
   initiative: 1, speed: {walk: 30, swim: 30}, scores: [18, 12, 16, 13, 14, 14],
   saves: [4, 1, 3, 1, 2, 2], skills: {arcana: 5, deception: 4, perception: 4, stealth: 3},
   senses: {darkvision: 60}, traits: [amphibious, mimicry],
   casting: {ability: wisdom, dc: 12, attack: 4, spells: {dancing lights: 0, disguise self: 0,
     invisibility: 0, minor illusion: 0, ray of sickness 3: 0}}, multiattack: [[claw, claw]],
   icon: caster, tags: [speaks, hands], temper: -2, sound: someone calling for help,
   actions: {
     claw: {attack: 6, reach: 5, does: [{damage: 1d8+4, kind: slashing},
       {damage: 1d6, kind: poison}]}},
   about: "A kind voice, calling from the bog."}
grick:
  {size: medium, type: aberration, challenge: 2, armour: 14, health: 54, hit_dice: 12d8,
   initiative: 2, speed: {walk: 30, climb: 30}, scores: [14, 14, 11, 3, 14, 5],
   saves: [2, 2, 0, -4, 2, -3], skills: {stealth: 4}, senses: {darkvision: 60},
   multiattack: [[beak, tentacles]], icon: serpent, tags: [silent, lurks], temper: -2,
   actions: {
     beak: {attack: 4, reach: 5, does: {damage: 2d6+2, kind: piercing}},
     tentacles: {attack: 4, reach: 5, does: [{damage: 1d10+2, kind: slashing},
       {condition: grappled, escape: 12, grip: true, when: medium or smaller}]}},
   about: "A worm that opens like a flower, around a beak."}
griffon:
  {size: large, type: monstrosity, challenge: 2, armour: 12, health: 59, hit_dice: 7d10+21,
   initiative: 2, speed: {walk: 30, fly: 80}, scores: [18, 15, 16, 2, 13, 8],
   saves: [4, 2, 3, -4, 1, -1], skills: {perception: 5}, senses: {darkvision: 60},
   multiattack: [[rend, rend]], icon: flier, temper: -2, sound: a harsh cry,
   actions: {
     rend: {attack: 6, reach: 5, does: [{damage: 1d8+4, kind: piercing}, {condition: grappled,
       escape: 14, grip: true, when: medium or smaller}]}},
   about: "An eagle's glare, and a lion's taste for horse."}
grimlock:
  {size: medium, type: aberration, challenge: 0.25, armour: 11, health: 11, hit_dice: 2d8+2,
   initiative: 1, speed: {walk: 30, climb: 30}, scores: [16, 12, 12, 9, 8, 6],
   saves: [3, 1, 1, -1, -1, -2], skills: {athletics: 5, perception: 3, stealth: 5},
   senses: {blindsight: 30}, icon: goblin, tags: [hands, armed], morale: 7, temper: -4,
   sound: sniffing and clicks,
   actions: {
     bone cudgel: {attack: 5, reach: 5, does: [{damage: 1d6+3, kind: bludgeoning},
       {damage: 1d4, kind: psychic}]}},
   about: "Eyeless, and listening to your heart."}
guard:
  {size: medium, type: humanoid, challenge: 0.125, armour: 16, health: 11, hit_dice: 2d8+2,
   initiative: 1, speed: {walk: 30}, scores: [13, 12, 12, 10, 11, 10], saves: [1, 1, 1, 0, 0, 0],
   skills: {perception: 2}, icon: fighter, tactic: pack, tags: [speaks, hands, armed], morale: 7,
   sound: yawns and pacing,
   actions: {
     spear: {attack: 3, reach: 5, range: 20, long: 60, does: {damage: 1d6+1, kind: piercing}}},
   about: "Bored, footsore and paid to ask your business."}
guard captain:
  {size: medium, type: humanoid, challenge: 4, armour: 18, health: 75, hit_dice: 10d8+30,
   initiative: 4, speed: {walk: 30}, scores: [18, 14, 16, 12, 14, 13], saves: [4, 2, 3, 1, 2, 1],
   skills: {athletics: 6, perception: 4},
   multiattack: [[javelin | longsword, javelin | longsword]], icon: fighter, tactic: pack,
   tags: [speaks, hands, armed], morale: 10, sound: crisp orders,
   actions: {
     javelin: {attack: 6, reach: 5, range: 30, long: 120, does: {damage: 3d6+4, kind: piercing}},
     longsword: {attack: 6, reach: 5, does: {damage: 2d10+4, kind: slashing}}},
   about: "Has heard that excuse before."}
guardian naga:
  {size: large, type: celestial, alignment: lawful, challenge: 10, armour: 18, health: 136,
   hit_dice: 16d10+48, initiative: 4, speed: {walk: 40, swim: 40, climb: 40},
   scores: [19, 18, 16, 16, 19, 18], saves: [4, 8, 7, 7, 8, 8],
   skills: {arcana: 11, history: 11, religion: 11}, senses: {darkvision: 60},
   immune: [poison, charmed, paralyzed, poisoned, restrained], traits: celestial restoration,
   casting: {ability: wisdom, dc: 16, spells: {thaumaturgy: 0, clairvoyance: 1, cure wounds 6: 1,
     flame strike 6: 1, geas: 1, true seeing: 1}},
   multiattack: [[bite | poisonous spittle, bite | poisonous spittle]], icon: serpent,
   tags: speaks, morale: 10, temper: 3, sound: a dry slither,
   actions: {
     bite: {attack: 8, reach: 10, does: [{damage: 2d12+4, kind: piercing},
       {damage: 4d10, kind: poison}]},
     poisonous spittle: {save: constitution, dc: 16, range: 60, halves: true,
       does: [{damage: 7d8, kind: poison}, {condition: blinded, until: start of my turn}]}},
   about: "It has kept this place since before it was a ruin."}
half-dragon:
  {size: medium, type: dragon, challenge: 5, armour: 18, health: 105, hit_dice: 14d8+42,
   initiative: 5, speed: {walk: 40}, scores: [19, 14, 16, 10, 15, 14], saves: [4, 5, 3, 0, 5, 2],
   skills: {athletics: 7, perception: 5, stealth: 5}, senses: {darkvision: 60, blindsight: 10},
   resists: fire, traits: draconic origin, multiattack: [[claw, claw]], icon: dragon,
   tags: [speaks, hands], morale: 9, sound: mail and a low growl,
   actions: {
     claw: {attack: 7, reach: 10, does: [{damage: 1d4+4, kind: slashing},
       {damage: 2d6, kind: fire}]},
     dragon's breath: {save: dexterity, dc: 14, area: cone, size: 30, halves: true, recharge: 5,
       does: {damage: 8d6, kind: fire}},
     leap: {time: bonus, aim: self, does: {move: 0.5}}},
   about: "A soldier's stance, and smoke between the teeth."}
harpy:
  {size: medium, type: monstrosity, alignment: chaotic, challenge: 1, armour: 11, health: 38,
   hit_dice: 7d8+7, initiative: 1, speed: {walk: 20, fly: 40}, scores: [12, 13, 12, 7, 10, 13],
   saves: [1, 1, 1, -2, 0, 1], icon: flier, tags: [speaks, hands], temper: -3,
   sound: sweet singing, plural: harpies,
   actions: {
     claw: {attack: 3, reach: 5, does: {damage: 2d4+1, kind: slashing}},
     luring song: {save: wisdom, dc: 11, area: emanation, size: 300, needs: humanoid or giant,
       concentration: true, lasts: 1 hour, does: {condition: charmed, repeats: true,
       along: incapacitated},
       leaves: "the walk towards the singer, and the new save after a wound"}},
   about: "The song is lovely. The nest is full of bones."}
hawk:
  {size: tiny, type: beast, challenge: 0, armour: 13, health: 1, hit_dice: 1d4-1, initiative: 3,
   speed: {walk: 10, fly: 60}, scores: [5, 16, 8, 2, 14, 6], saves: [-3, 3, -1, -4, 2, -2],
   skills: {perception: 6}, icon: flier, morale: 5, temper: 2, sound: a harsh cry,
   actions: {
     talons: {attack: 5, reach: 5, does: {damage: 1, kind: slashing}}},
   about: "A speck, a stoop, a puff of feathers."}
hell hound:
  {size: medium, type: fiend, alignment: lawful, challenge: 3, armour: 15, health: 58,
   hit_dice: 9d8+18, initiative: 1, speed: {walk: 50}, scores: [17, 12, 14, 6, 13, 6],
   saves: [3, 1, 2, -2, 1, -2], skills: {perception: 5}, senses: {darkvision: 60}, immune: fire,
   traits: pack tactics, multiattack: [[bite, bite]], icon: beast, tactic: pack, morale: 9,
   temper: -4, sound: baying,
   actions: {
     bite: {attack: 5, reach: 5, does: [{damage: 1d8+3, kind: piercing},
       {damage: 1d6, kind: fire}]},
     fire breath: {save: dexterity, dc: 12, area: cone, size: 15, halves: true, recharge: 5,
       does: {damage: 5d6, kind: fire}}},
   about: "Its ribs glow when it pants."}
hezrou:
  {size: large, type: fiend, alignment: chaotic, challenge: 8, armour: 18, health: 157,
   hit_dice: 15d10+75, initiative: 6, speed: {walk: 30}, scores: [19, 17, 20, 5, 12, 13],
   saves: [7, 3, 8, -3, 4, 1], senses: {darkvision: 120}, resists: [cold, fire, lightning],
   immune: [poison, poisoned], traits: [demonic restoration, magic resistance, stench (hezrou)],
   multiattack: [[rend, rend, rend]], icon: goblin, tags: [speaks, hands], morale: 9, temper: -3,
   sound: wet belching,
   actions: {
     rend: {attack: 7, reach: 5, does: [{damage: 1d4+4, kind: slashing},
       {damage: 2d8, kind: poison}]},
     leap: {time: bonus, aim: self, does: {move: 0.67}}},
   about: "A toad-faced hulk that curdles the air."}
hill giant:
  {size: huge, type: giant, alignment: chaotic, challenge: 5, armour: 13, health: 105,
   hit_dice: 10d12+40, initiative: 2, speed: {walk: 40}, scores: [21, 8, 19, 5, 9, 6],
   saves: [5, -1, 4, -3, -1, -2], skills: {perception: 2},
   multiattack: [[tree club | trash lob, tree club | trash lob]], icon: giant,
   tags: [speaks, hands, armed], morale: 9, temper: -3, sound: snores like a rockfall,
   actions: {
     tree club: {attack: 8, reach: 10, does: [{damage: 3d8+5, kind: bludgeoning},
       {condition: prone, when: large or smaller}]},
     trash lob: {attack: 8, range: 60, long: 240, does: [{damage: 2d10+5, kind: bludgeoning},
       {condition: poisoned, until: end of its turn}]}},
   about: "It sorts the world into food and not yet."}
hippogriff:
  {size: large, type: monstrosity, challenge: 1, armour: 11, health: 26, hit_dice: 4d10+4,
   initiative: 1, speed: {walk: 40, fly: 60}, scores: [17, 13, 13, 2, 12, 8],
   saves: [3, 1, 1, -4, 1, -1], skills: {perception: 5}, traits: flyby,
   multiattack: [[rend, rend]], icon: flier, tactic: skirmisher, temper: -2, sound: a harsh cry,
   actions: {
     rend: {attack: 5, reach: 5, does: {damage: 1d8+3, kind: slashing}}},
   about: "Talons in front, hooves behind, pride throughout."}
hippopotamus:
  {size: large, type: beast, challenge: 4, armour: 14, health: 82, hit_dice: 11d10+22,
   initiative: -2, speed: {walk: 30, swim: 30}, scores: [21, 7, 15, 2, 12, 4],
   saves: [7, -2, 2, -4, 1, -3], skills: {perception: 3}, traits: hold breath,
   multiattack: [[bite, bite]], icon: beast, morale: 9, sound: snorts and wallowing,
   plural: hippopotamuses,
   actions: {
     bite: {attack: 7, reach: 5, does: {damage: 2d10+5, kind: piercing}}},
   about: "It looks comical until it opens."}
hobgoblin captain:
  {size: medium, type: fey, alignment: lawful, challenge: 3, armour: 17, health: 58,
   hit_dice: 9d8+18, initiative: 4, speed: {walk: 30}, scores: [15, 14, 14, 12, 10, 13],
   saves: [2, 2, 2, 1, 0, 1], senses: {darkvision: 60}, traits: aura of authority,
   multiattack: [[greatsword | longbow, greatsword | longbow]], icon: goblin, tactic: pack,
   tags: [speaks, hands, armed], morale: 10, temper: -2, sound: barked orders,
   actions: {
     greatsword: {attack: 4, reach: 5, does: [{damage: 2d6+2, kind: slashing},
       {damage: 1d6, kind: poison}]},
     longbow: {attack: 4, range: 150, long: 600, does: [{damage: 1d8+2, kind: piercing},
       {damage: 2d4, kind: poison}]}},
   about: "It chose this ground yesterday."}
hobgoblin warrior:
  {size: medium, type: fey, alignment: lawful, challenge: 0.5, armour: 18, health: 11,
   hit_dice: 2d8+2, initiative: 3, speed: {walk: 30}, scores: [13, 12, 12, 10, 10, 9],
   saves: [1, 1, 1, 0, 0, -1], senses: {darkvision: 60}, traits: pack tactics, icon: goblin,
   tactic: pack, tags: [speaks, hands, armed], morale: 7, temper: -2, sound: boots in step,
   actions: {
     longsword: {attack: 3, reach: 5, does: {damage: 2d10+1, kind: slashing}},
     longbow: {attack: 3, range: 150, long: 600, does: [{damage: 1d8+1, kind: piercing},
       {damage: 3d4, kind: poison}]}},
   about: "Polished, drilled and never out of line."}
homunculus:
  {size: tiny, type: construct, challenge: 0, armour: 13, health: 4, hit_dice: 1d4+2,
   initiative: 2, speed: {walk: 20, fly: 40}, scores: [4, 15, 14, 10, 10, 7],
   saves: [-3, 2, 2, 0, 2, 0], senses: {darkvision: 60}, immune: [poison, charmed, poisoned],
   traits: telepathic bond, icon: construct, tags: hands, morale: 7, sound: small wings,
   plural: homunculi,
   actions: {
     bite: {attack: 4, reach: 5, does: {damage: 1, kind: piercing}, then: {save: constitution,
       dc: 12, does: [{condition: poisoned, until: end of my turn, when: not failed by 5},
       {condition: poisoned, lasts: 1 minute, when: failed by 5}, {condition: asleep,
       lasts: 1 minute, wakes: true, when: failed by 5}]}}},
   about: "A pinch of clay with its maker's frown."}
horned devil:
  {size: large, type: fiend, alignment: lawful, challenge: 11, armour: 18, health: 199,
   hit_dice: 19d10+95, initiative: 7, speed: {walk: 30, fly: 60},
   scores: [22, 17, 21, 12, 16, 18], saves: [10, 7, 5, 1, 7, 8], senses: {darkvision: 150},
   resists: cold, immune: [fire, poison, poisoned],
   traits: [diabolical restoration, magic resistance],
   multiattack: [[searing fork | hurl flame, searing fork | hurl flame,
     searing fork | hurl flame | infernal tail]], icon: goblin, tags: [speaks, hands, armed],
   morale: 10, temper: -2, sound: iron-shod pacing,
   actions: {
     searing fork: {attack: 10, reach: 10, does: [{damage: 2d8+6, kind: piercing},
       {damage: 2d8, kind: fire}]},
     hurl flame: {attack: 8, range: 150, does: {damage: 5d8+4, kind: fire}},
     infernal tail: {save: dexterity, dc: 17, range: 10, does: [{damage: 1d8+6, kind: necrotic},
       {condition: gashed, lasts: 1 minute, escape: 17, hurts: 3d6, when: not gashed}],
       leaves: "a healing spell or a friend closing the wound"}},
   about: "Lazy, huge and handy with a fork."}
hunter shark:
  {size: large, type: beast, challenge: 2, armour: 12, health: 45, hit_dice: 6d10+12,
   initiative: 2, speed: {walk: 5, swim: 40}, scores: [18, 14, 15, 1, 10, 4],
   saves: [4, 2, 2, -5, 0, -3], skills: {perception: 2}, senses: {blindsight: 60},
   traits: water breathing, icon: serpent, tags: silent, temper: -2,
   actions: {
     bite: {attack: 6, reach: 5, advantage_if: hurt, does: {damage: 3d6+4, kind: piercing}}},
   about: "The circles are getting smaller."}
hydra:
  {size: huge, type: monstrosity, challenge: 8, armour: 15, health: 184, hit_dice: 16d12+80,
   initiative: 4, speed: {walk: 40, swim: 40}, scores: [20, 12, 20, 2, 10, 7],
   saves: [5, 1, 5, -4, 0, -2], skills: {perception: 6}, senses: {darkvision: 60},
   immune: [blinded, charmed, deafened, frightened, stunned, unconscious],
   traits: [hold breath, multiple heads, reactive heads],
   multiattack: [[bite, bite, bite, bite, bite]], icon: serpent, morale: 9, temper: -2,
   sound: a chorus of hisses,
   actions: {
     bite: {attack: 8, reach: 10, does: {damage: 1d10+5, kind: piercing}}},
   about: "Count the heads. Now count again."}
hyena:
  {size: medium, type: beast, challenge: 0, armour: 11, health: 5, hit_dice: 1d8+1, initiative: 1,
   speed: {walk: 50}, scores: [11, 13, 12, 2, 12, 5], saves: [0, 1, 1, -4, 1, -3],
   skills: {perception: 3}, senses: {darkvision: 60}, traits: pack tactics, icon: beast,
   tactic: pack, morale: 5, sound: cackling,
   actions: {
     bite: {attack: 2, reach: 5, does: {damage: 1d6, kind: piercing}}},
   about: "It trails you, just out of range."}
ice devil:
  {size: large, type: fiend, alignment: lawful, challenge: 14, armour: 18, health: 228,
   hit_dice: 24d10+96, initiative: 7, speed: {walk: 40}, scores: [21, 14, 18, 18, 15, 18],
   saves: [5, 7, 9, 4, 7, 9], skills: {insight: 7, perception: 7, persuasion: 9},
   senses: {blindsight: 120}, immune: [cold, fire, poison, poisoned],
   traits: [diabolical restoration, magic resistance], casting: {ability: intelligence, dc: 17},
   multiattack: [[ice spear, ice spear, ice spear | tail]], icon: goblin,
   tags: [speaks, hands, armed], morale: 10, temper: -2, sound: ice cracking,
   actions: {
     ice spear: {attack: 10, reach: 5, range: 30, long: 120,
       does: [{damage: 2d8+5, kind: piercing}, {damage: 3d6, kind: cold}, {condition: numbed,
       until: end of its turn}], leaves: "that the victim may move or act, but not both"},
     tail: {attack: 10, reach: 10, does: [{damage: 3d6+5, kind: bludgeoning},
       {damage: 4d8, kind: cold}]},
     ice wall: {recharge: 6, casts: wall of ice 8}},
   about: "An insect general, rimed with frost."}
ice mephit:
  {size: small, type: elemental, challenge: 0.5, armour: 11, health: 21, hit_dice: 6d6,
   initiative: 1, speed: {walk: 30, fly: 30}, scores: [7, 13, 10, 9, 11, 12],
   saves: [-2, 1, 0, -1, 0, 1], skills: {perception: 2, stealth: 3}, senses: {darkvision: 60},
   vulnerable: fire, immune: [cold, poison, exhaustion, poisoned],
   traits: death burst (ice mephit), casting: {ability: charisma}, icon: flier,
   tags: [speaks, hands], morale: 6, temper: -2, sound: tinkling,
   actions: {
     claw: {attack: 3, reach: 5, does: [{damage: 1d4+1, kind: slashing},
       {damage: 1d4, kind: cold}]},
     frost breath: {save: constitution, dc: 10, area: cone, size: 15, halves: true, recharge: 6,
       does: {damage: 3d4, kind: cold}},
     fog cloud: {uses: 1, casts: fog cloud}},
   about: "A spiteful icicle with a long nose."}
imp:
  {size: tiny, type: fiend, alignment: lawful, challenge: 1, armour: 13, health: 21,
   hit_dice: 6d4+6, initiative: 3, speed: {walk: 20, fly: 40}, scores: [6, 17, 13, 11, 12, 14],
   saves: [-2, 3, 1, 0, 1, 2], skills: {deception: 4, insight: 3, stealth: 5},
   senses: {darkvision: 120}, resists: cold, immune: [fire, poison, poisoned],
   traits: magic resistance, casting: {ability: charisma}, icon: goblin, tactic: hunter,
   tags: [speaks, hands], morale: 6, temper: -2, sound: a snigger,
   actions: {
     sting: {attack: 5, reach: 5, does: [{damage: 1d6+3, kind: piercing},
       {damage: 2d6, kind: poison}]},
     shape-shift: {ruling: true, about: "It takes another shape, or its own again."},
     invisibility: {aim: self, casts: invisibility}},
   about: "So helpful, and it asks so little."}
incubus:
  {size: medium, type: fiend, challenge: 4, armour: 15, health: 66, hit_dice: 12d8+12,
   initiative: 3, speed: {walk: 30, fly: 60}, scores: [8, 17, 13, 15, 12, 20],
   saves: [-1, 3, 1, 2, 1, 5],
   skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7},
   senses: {darkvision: 60}, resists: [cold, fire, poison, psychic], traits: succubus form,
   casting: {ability: charisma, dc: 15, spells: {disguise self: 0, etherealness: 0, dream: 1,
     hypnotic pattern: 1}}, multiattack: [[restless touch, restless touch]], icon: person,
   tags: [speaks, hands], morale: 9, temper: -2, sound: a soft lullaby, plural: incubi,
   actions: {
     restless touch: {attack: 7, reach: 5, does: [{damage: 3d6+5, kind: psychic},
       {condition: accursed, lasts: 1 day}], leaves: "the curse, which spoils short rests"},
     nightmare: {time: bonus, save: wisdom, dc: 15, range: 60, recharge: 6,
       does: [{condition: asleep, lasts: 1 hour, wakes: true, when: at most 20},
       {damage: 4d8, kind: psychic, when: not at most 20}]}},
   about: "You have met before, in a bad dream."}
invisible stalker:
  {size: large, type: elemental, challenge: 6, armour: 14, health: 97, hit_dice: 13d10+26,
   initiative: 7, speed: {walk: 50, fly: 50}, scores: [16, 19, 14, 10, 15, 11],
   saves: [3, 4, 2, 0, 2, 0], skills: {perception: 8, stealth: 10}, senses: {darkvision: 60},
   resists: [bludgeoning, piercing, slashing],
   immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
     unconscious], traits: [air form, invisibility],
   multiattack: [[wind swipe, wind swipe, wind swipe | vortex]], icon: spirit, tactic: hunter,
   tags: [silent, lurks], morale: 12, temper: -2,
   actions: {
     wind swipe: {attack: 7, reach: 5, does: {damage: 2d6+4, kind: force}},
     vortex: {save: constitution, dc: 14, reach: 5, needs: large or smaller,
       does: [{damage: 1d8+3, kind: thunder}, {condition: grappled, escape: 13, grip: true,
       along: winded, hurts: 2d6, kind: thunder}]}},
   about: "The dust moves, and keeps coming."}
iron golem:
  {size: large, type: construct, challenge: 16, armour: 20, health: 252, hit_dice: 24d10+120,
   initiative: 9, speed: {walk: 30}, scores: [24, 9, 20, 3, 11, 1], saves: [7, -1, 5, -4, 0, -5],
   senses: {darkvision: 120},
   immune: [fire, poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified,
     poisoned], traits: [fire absorption, immutable form, magic resistance],
   multiattack: [[bladed arm | fiery bolt, bladed arm | fiery bolt]], icon: construct,
   tags: [hands, mindless], morale: 12, temper: -6, sound: booming iron steps,
   actions: {
     bladed arm: {attack: 12, reach: 10, does: [{damage: 3d8+7, kind: slashing},
       {damage: 3d6, kind: fire}]},
     fiery bolt: {attack: 10, range: 120, does: {damage: 8d8, kind: fire}},
     poison breath: {save: constitution, dc: 18, area: cone, size: 60, halves: true, recharge: 6,
       does: {damage: 10d10, kind: poison}}},
   about: "The floor cracks where it stands."}
jackal:
  {size: small, type: beast, challenge: 0, armour: 12, health: 3, hit_dice: 1d6, initiative: 2,
   speed: {walk: 40}, scores: [8, 15, 11, 3, 12, 6], saves: [-1, 2, 0, -4, 1, -2],
   skills: {perception: 5, stealth: 4}, senses: {darkvision: 90}, icon: beast, morale: 5,
   temper: 2, sound: yelping,
   actions: {
     bite: {attack: 1, reach: 5, does: {damage: 1d4-1, kind: piercing}}},
   about: "Thin, quick and hopeful."}
killer whale:
  {size: huge, type: beast, challenge: 3, armour: 12, health: 90, hit_dice: 12d12+12,
   initiative: 2, speed: {walk: 5, swim: 60}, scores: [19, 14, 13, 3, 12, 7],
   saves: [4, 2, 1, -4, 1, -2], skills: {perception: 3, stealth: 4}, senses: {blindsight: 120},
   traits: hold breath, icon: serpent, sound: whistles and clicks,
   actions: {
     bite: {attack: 6, reach: 5, does: {damage: 5d6+4, kind: piercing}}},
   about: "Black, white and a good deal cleverer than a shark."}
knight:
  {size: medium, type: humanoid, challenge: 3, armour: 18, health: 52, hit_dice: 8d8+16,
   initiative: 0, speed: {walk: 30}, scores: [16, 11, 14, 11, 11, 15], saves: [3, 0, 4, 0, 2, 2],
   multiattack: [[greatsword | heavy crossbow, greatsword | heavy crossbow]], icon: fighter,
   tags: [speaks, hands, armed], morale: 10, sound: clinking plate,
   actions: {
     greatsword: {attack: 5, reach: 5, does: [{damage: 2d6+3, kind: slashing},
       {damage: 1d8, kind: radiant}]},
     heavy crossbow: {attack: 2, range: 100, long: 400, does: [{damage: 2d10, kind: piercing},
       {damage: 1d8, kind: radiant}]},
     parry: {time: reaction, trigger: melee hit, guard: 2}},
   about: "Bright steel, and an oath to go with it."}
kobold warrior:
  {size: small, type: dragon, challenge: 0.125, armour: 14, health: 7, hit_dice: 3d6-3,
   initiative: 2, speed: {walk: 30}, scores: [7, 15, 9, 8, 7, 8], saves: [-2, 2, -1, -1, -2, -1],
   senses: {darkvision: 60}, traits: [pack tactics, sunlight sensitivity], icon: goblin,
   tactic: pack, tags: [speaks, hands, armed], morale: 6, temper: -1, sound: yapping,
   actions: {
     dagger: {attack: 4, reach: 5, range: 20, long: 60, does: {damage: 1d4+2, kind: piercing}}},
   about: "It has dragon's blood, and will tell you so."}
kraken:
  {size: gargantuan, type: monstrosity, alignment: chaotic, challenge: 23, armour: 18,
   health: 481, hit_dice: 26d20+208, initiative: 14, speed: {walk: 30, swim: 120},
   scores: [30, 11, 26, 22, 18, 20], saves: [17, 7, 15, 6, 11, 5],
   skills: {history: 13, perception: 11}, senses: {truesight: 120},
   immune: [cold, lightning, frightened, grappled, paralyzed, restrained],
   traits: [amphibious, siege monster], legendary_resistance: 4, legendary_actions: 3,
   multiattack: [[tentacle, tentacle, fling | lightning strike | swallow]], icon: serpent,
   tags: speaks, morale: 10, temper: -3, sound: the deep groaning,
   actions: {
     tentacle: {attack: 17, reach: 30, does: [{damage: 4d6+10, kind: bludgeoning},
       {condition: grappled, escape: 20, grip: true, along: restrained}]},
     fling: {save: dexterity, dc: 25, reach: 30, halves: true, needs: [in my grip,
       large or smaller, not swallowed], does: [{cure: grappled, even_so: true}, {push: 60,
       even_so: true}, {damage: 4d8, kind: bludgeoning}, {condition: prone}],
       leaves: "whoever the victim lands on"},
     lightning strike: {save: dexterity, dc: 23, range: 120, halves: true,
       does: {damage: 6d10, kind: lightning}},
     swallow: {save: dexterity, dc: 25, reach: 30, needs: [in my grip, not swallowed],
       does: [{damage: 3d8+10, kind: piercing}, {cure: grappled, when: large or smaller},
       {condition: swallowed, grip: true, along: restrained, hurts: 7d6, kind: acid,
       when: large or smaller}],
       leaves: "its DC 25 Constitution save to keep its meals down, after 50 damage from within in a turn"},
     storm bolt: {time: legendary, makes: lightning strike},
     toxic ink: {time: legendary, moves: 1, save: constitution, dc: 23, area: emanation, size: 15,
       needs: i am in water, once_a_round: true, does: [{condition: blinded,
       until: end of my turn}, {condition: poisoned, until: end of my turn}]}},
   about: "Those are not islands."}
lamia:
  {size: large, type: fiend, alignment: chaotic, challenge: 4, armour: 13, health: 97,
   hit_dice: 13d10+26, initiative: 1, speed: {walk: 40}, scores: [16, 13, 15, 14, 15, 16],
   saves: [3, 1, 2, 2, 2, 3], skills: {deception: 7, insight: 4, stealth: 5},
   senses: {darkvision: 60},
   casting: {ability: charisma, dc: 13, spells: {disguise self: 0, minor illusion: 0, geas: 1,
     major image: 1, scrying: 1}}, multiattack: [[claw, claw | corrupting touch]], icon: goblin,
   tags: [speaks, hands], morale: 9, temper: -3, sound: purring laughter,
   actions: {
     claw: {attack: 5, reach: 5, does: [{damage: 1d8+3, kind: slashing},
       {damage: 2d6, kind: psychic}]},
     corrupting touch: {save: wisdom, dc: 13, reach: 5, does: [{damage: 3d8, kind: psychic},
       {condition: accursed, lasts: 1 hour, along: [charmed, poisoned]}]},
     leap: {time: bonus, aim: self, does: {move: 0.5}}},
   about: "A gracious host, with a lion's claws under the table."}
lemure:
  {size: medium, type: fiend, alignment: lawful, challenge: 0, armour: 9, health: 9,
   hit_dice: 2d8, initiative: -3, speed: {walk: 20}, scores: [10, 5, 11, 1, 11, 3],
   saves: [0, -3, 0, -5, 0, -4], senses: {darkvision: 120}, resists: cold,
   immune: [fire, poison, charmed, frightened, poisoned], traits: hellish restoration,
   icon: goblin, tags: mindless, morale: 12, temper: -6, sound: wet moaning,
   actions: {
     vile slime: {attack: 2, reach: 5, does: {damage: 1d4, kind: poison}}},
   about: "What is left of a soul, running like wax."}
lich:
  {size: medium, type: undead, challenge: 21, armour: 20, health: 315, hit_dice: 42d8+126,
   initiative: 17, speed: {walk: 30}, scores: [11, 16, 16, 21, 14, 16],
   saves: [0, 10, 10, 12, 9, 3], skills: {arcana: 19, history: 12, insight: 9, perception: 9},
   senses: {truesight: 120}, resists: [cold, lightning],
   immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned],
   traits: spirit jar, legendary_resistance: 4, legendary_actions: 3,
   casting: {ability: intelligence, dc: 20, spells: {detect magic: 0, detect thoughts: 0,
     dispel magic: 0, fireball 5: 0, invisibility: 0, lightning bolt 5: 0, mage hand: 0,
     prestidigitation: 0, animate dead: 2, dimension door: 2, plane shift: 2, chain lightning: 1,
     finger of death: 1, power word kill: 1, scrying: 1}},
   multiattack: [[eldritch burst | paralyzing touch, eldritch burst | paralyzing touch,
     eldritch burst | paralyzing touch]], icon: caster, tactic: caster,
   tags: [speaks, hands, undead], morale: 11, temper: -2, sound: a dry whisper, plural: liches,
   actions: {
     eldritch burst: {attack: 12, reach: 5, range: 120, does: {damage: 4d12+5, kind: force}},
     paralyzing touch: {attack: 12, reach: 5, does: [{damage: 3d6+5, kind: cold},
       {condition: paralyzed, until: start of my turn}]},
     protective magic: {time: reaction, casts: [counterspell, shield]},
     deathly teleport: {time: legendary, area: emanation, size: 10,
       does: [{damage: 2d10, kind: necrotic}, {teleport: 60, on_self: true}]},
     disrupt life: {time: legendary, save: constitution, dc: 20, area: emanation, size: 20,
       halves: true, needs: not undead, once_a_round: true, does: {damage: 9d6, kind: necrotic}},
     frightening gaze: {time: legendary, once_a_round: true, casts: fear}},
   about: "It gave up breathing to have more time to read."}
lion:
  {size: large, type: beast, challenge: 1, armour: 12, health: 22, hit_dice: 4d10, initiative: 2,
   speed: {walk: 50}, scores: [17, 15, 11, 3, 12, 8], saves: [3, 2, 0, -4, 1, -1],
   skills: {perception: 3, stealth: 4}, senses: {darkvision: 60},
   traits: [pack tactics, running leap], multiattack: [[rend, rend | roar]], icon: beast,
   tactic: pack, temper: -1, sound: a rolling roar,
   actions: {
     rend: {attack: 5, reach: 5, does: {damage: 1d8+3, kind: slashing}},
     roar: {save: wisdom, dc: 11, range: 15, does: {condition: frightened,
       until: start of my turn}}},
   about: "It rises without hurry."}
lizard:
  {size: tiny, type: beast, challenge: 0, armour: 10, health: 2, hit_dice: 1d4, initiative: 0,
   speed: {walk: 20, climb: 20}, scores: [2, 11, 10, 1, 8, 3], saves: [-4, 0, 0, -5, -1, -4],
   senses: {darkvision: 30}, traits: spider climb, icon: serpent, morale: 5, temper: 2,
   sound: a faint skitter,
   actions: {
     bite: {attack: 2, reach: 5, does: {damage: 1, kind: piercing}}},
   about: "A flicker on a warm stone."}
mage:
  {size: medium, type: humanoid, challenge: 6, armour: 15, health: 81, hit_dice: 18d8,
   initiative: 2, speed: {walk: 30}, scores: [9, 14, 11, 17, 12, 11], saves: [-1, 2, 0, 6, 4, 0],
   skills: {arcana: 6, history: 6, perception: 4},
   casting: {ability: intelligence, dc: 14, spells: {detect magic: 0, light: 0, mage armor: 0,
     mage hand: 0, prestidigitation: 0, fireball 4: 2, invisibility: 2, cone of cold: 1, fly: 1}},
   multiattack: [[arcane burst, arcane burst, arcane burst]], icon: caster, tactic: caster,
   tags: [speaks, hands], morale: 9, sound: muttered syllables,
   actions: {
     arcane burst: {attack: 6, reach: 5, range: 120, does: {damage: 3d8+3, kind: force}},
     misty step: {time: bonus, uses: 3, casts: misty step},
     protective magic: {time: reaction, uses: 3, casts: [counterspell, shield]}},
   about: "Inky fingers, smelling faintly of sulphur."}
magma mephit:
  {size: small, type: elemental, challenge: 0.5, armour: 11, health: 18, hit_dice: 4d6+4,
   initiative: 1, speed: {walk: 30, fly: 30}, scores: [8, 12, 12, 7, 10, 10],
   saves: [-1, 1, 1, -2, 0, 0], skills: {stealth: 3}, senses: {darkvision: 60}, vulnerable: cold,
   immune: [fire, poison, exhaustion, poisoned], traits: death burst (magma mephit), icon: flier,
   tags: [speaks, hands], morale: 6, temper: -2, sound: bubbling,
   actions: {
     claw: {attack: 3, reach: 5, does: [{damage: 1d4+1, kind: slashing},
       {damage: 1d6, kind: fire}]},
     fire breath: {save: dexterity, dc: 11, area: cone, size: 15, halves: true, recharge: 6,
       does: {damage: 2d6, kind: fire}}},
   about: "It drips, and enjoys where the drips land."}
magmin:
  {size: small, type: elemental, alignment: chaotic, challenge: 0.5, armour: 14, health: 13,
   hit_dice: 3d6+3, initiative: 2, speed: {walk: 30}, scores: [7, 15, 12, 8, 11, 10],
   saves: [-2, 2, 1, -1, 0, 0], senses: {darkvision: 60}, immune: fire,
   traits: death burst (magmin), icon: spirit, tags: [speaks, hands], morale: 7,
   sound: crackles and giggles,
   actions: {
     touch: {attack: 4, reach: 5, does: [{damage: 2d4+2, kind: fire}, {condition: burning,
       lasts: 1 minute}]},
     ignited illumination: {time: bonus, ruling: true,
       about: "It flares up like a small fire, or goes dark."}},
   about: "A giggling cinder that wants to touch everything."}
mammoth:
  {size: huge, type: beast, challenge: 6, armour: 13, health: 126, hit_dice: 11d12+55,
   initiative: 2, speed: {walk: 50}, scores: [24, 9, 21, 3, 11, 6], saves: [10, -1, 8, -4, 0, -2],
   multiattack: [[gore, gore]], icon: beast, morale: 9, sound: trumpeting,
   actions: {
     gore: {attack: 10, reach: 10, does: [{damage: 2d10+7, kind: piercing}, {condition: prone,
       when: [huge or smaller, charged 20]}]},
     trample: {time: bonus, save: dexterity, dc: 18, reach: 5, halves: true, needs: prone,
       does: {damage: 4d10+7, kind: bludgeoning}}},
   about: "A hill of wool behind two great curves of ivory."}
manticore:
  {size: large, type: monstrosity, alignment: lawful, challenge: 3, armour: 14, health: 68,
   hit_dice: 8d10+24, initiative: 3, speed: {walk: 30, fly: 50}, scores: [17, 16, 17, 7, 12, 8],
   saves: [3, 3, 3, -2, 1, -1], senses: {darkvision: 60},
   multiattack: [[rend | tail spike, rend | tail spike, rend | tail spike]], icon: beast,
   tactic: archer, tags: [speaks, hands, armed], temper: -2, sound: "a brassy, gloating voice",
   actions: {
     rend: {attack: 5, reach: 5, does: {damage: 1d8+3, kind: slashing}},
     tail spike: {attack: 5, range: 100, long: 200, does: {damage: 1d8+3, kind: piercing}}},
   about: "A man's face, too many teeth and a tail full of darts."}
marilith:
  {size: large, type: fiend, alignment: chaotic, challenge: 16, armour: 16, health: 220,
   hit_dice: 21d10+105, initiative: 10, speed: {walk: 40, climb: 40},
   scores: [18, 20, 20, 18, 16, 20], saves: [9, 5, 10, 4, 8, 10], skills: {perception: 8},
   senses: {truesight: 120}, resists: [cold, fire, lightning], immune: [poison, poisoned],
   traits: [demonic restoration, magic resistance, reactive],
   multiattack: [[pact blade, pact blade, pact blade, pact blade, pact blade, pact blade,
     constrict]], icon: serpent, tags: [speaks, hands, armed], morale: 10, temper: -3,
   sound: blades being whetted,
   actions: {
     pact blade: {attack: 10, reach: 5, does: [{damage: 1d10+5, kind: slashing},
       {damage: 2d6, kind: necrotic}]},
     constrict: {save: strength, dc: 17, reach: 5, needs: medium or smaller,
       does: [{damage: 2d10+4, kind: bludgeoning}, {condition: grappled, escape: 14, grip: true,
       along: restrained}]},
     teleport: {time: bonus, aim: self, recharge: 5, does: {teleport: 120}},
     parry: {time: reaction, trigger: melee hit, guard: 5}},
   about: "Six arms, six swords and one cold plan."}
mastiff:
  {size: medium, type: beast, challenge: 0.125, armour: 12, health: 5, hit_dice: 1d8+1,
   initiative: 2, speed: {walk: 40}, scores: [13, 14, 12, 3, 12, 7], saves: [1, 2, 1, -4, 1, -2],
   skills: {perception: 5}, senses: {darkvision: 60}, icon: beast, morale: 7, sound: deep barking,
   actions: {
     bite: {attack: 3, reach: 5, does: [{damage: 1d6+1, kind: piercing}, {condition: prone,
       when: medium or smaller}]}},
   about: "Loyal to somebody, and it is not you."}
medusa:
  {size: medium, type: monstrosity, alignment: lawful, challenge: 6, armour: 15, health: 127,
   hit_dice: 17d8+51, initiative: 6, speed: {walk: 30}, scores: [10, 17, 16, 12, 13, 15],
   saves: [0, 3, 3, 1, 4, 2], skills: {deception: 5, perception: 4, stealth: 6},
   senses: {darkvision: 150},
   multiattack: [[claw, claw, snake hair], [poison ray, poison ray, poison ray]], icon: serpent,
   tags: [speaks, hands], morale: 9, temper: -2, sound: many small hisses,
   actions: {
     claw: {attack: 6, reach: 5, does: {damage: 2d6+3, kind: slashing}},
     snake hair: {attack: 6, reach: 5, does: [{damage: 1d4+3, kind: piercing},
       {damage: 4d6, kind: poison}]},
     poison ray: {attack: 5, range: 150, does: {damage: 2d8+2, kind: poison}},
     petrifying gaze: {time: bonus, save: constitution, dc: 13, area: cone, size: 30, recharge: 5,
       does: {condition: restrained, repeats: true, worsens: petrified},
       about: "A mirror turns it on its owner, if the GM so rules."}},
   about: "She asks you to look at her when she is talking."}
merfolk skirmisher:
  {size: medium, type: elemental, challenge: 0.125, armour: 11, health: 11, hit_dice: 2d8+2,
   initiative: 1, speed: {walk: 10, swim: 40}, scores: [10, 13, 12, 11, 14, 12],
   saves: [0, 1, 1, 0, 2, 1], traits: amphibious, icon: person, tactic: skirmisher,
   tags: [speaks, hands, armed], morale: 7, sound: splashes and song,
   actions: {
     ocean spear: {attack: 2, reach: 5, range: 20, long: 60, does: [{damage: 1d6, kind: piercing},
       {damage: 1d4, kind: cold}, {condition: hobbled, until: end of its turn}]}},
   about: "A flash of scales behind a coral spear."}
merrow:
  {size: large, type: monstrosity, alignment: chaotic, challenge: 2, armour: 13, health: 45,
   hit_dice: 6d10+12, initiative: 2, speed: {walk: 10, swim: 40}, scores: [18, 15, 15, 8, 10, 9],
   saves: [4, 2, 2, -1, 0, -1], senses: {darkvision: 60}, traits: amphibious,
   multiattack: [[bite | claw | harpoon, bite | claw | harpoon]], icon: serpent,
   tags: [speaks, hands, armed], temper: -3, sound: gurgling,
   actions: {
     bite: {attack: 6, reach: 5, does: [{damage: 1d4+4, kind: piercing}, {condition: poisoned,
       until: end of my turn}]},
     claw: {attack: 6, reach: 5, does: {damage: 2d4+4, kind: slashing}},
     harpoon: {attack: 6, reach: 5, range: 20, long: 60, does: [{damage: 2d6+4, kind: piercing},
       {pull: 15, when: large or smaller}]}},
   about: "It fishes for those on the bank."}
mimic:
  {size: medium, type: monstrosity, challenge: 2, armour: 12, health: 58, hit_dice: 9d8+18,
   initiative: 3, speed: {walk: 20}, scores: [17, 12, 15, 5, 13, 8], saves: [3, 1, 2, -3, 1, -1],
   skills: {stealth: 5}, senses: {darkvision: 60}, immune: [acid, prone], traits: adhesive,
   icon: mimic, tags: [silent, lurks], temper: -2, disguise: chest,
   actions: {
     bite: {attack: 5, reach: 5, advantage_if: in my grip,
       does: [{damage: 1d8+3, kind: piercing, when: not in my grip},
       {damage: 2d8+3, kind: piercing, when: in my grip}, {damage: 1d8, kind: acid}]},
     pseudopod: {attack: 5, reach: 5, does: [{damage: 1d8+3, kind: bludgeoning},
       {damage: 1d8, kind: acid}, {condition: grappled, escape: 13, grip: true,
       when: large or smaller, along: glued}]},
     shape-shift: {time: bonus, ruling: true, about: "It takes another shape, or its own again."}},
   about: "The chest is breathing."}
minotaur of baphomet:
  {size: large, type: monstrosity, alignment: chaotic, challenge: 3, armour: 14, health: 85,
   hit_dice: 10d10+30, initiative: 0, speed: {walk: 40}, scores: [18, 11, 16, 6, 16, 9],
   saves: [4, 0, 3, -2, 3, -1], skills: {perception: 7, survival: 7}, senses: {darkvision: 60},
   icon: giant, tags: [speaks, hands, armed], temper: -3, sound: snorts and a scraping hoof,
   plural: minotaurs of baphomet,
   actions: {
     abyssal glaive: {attack: 6, reach: 10, does: [{damage: 1d12+4, kind: slashing},
       {damage: 3d6, kind: necrotic}]},
     gore: {attack: 6, reach: 5, recharge: 5, does: [{damage: 4d6+4, kind: piercing},
       {damage: 3d6, kind: piercing, when: [large or smaller, charged 10]}, {condition: prone,
       when: [large or smaller, charged 10]}]}},
   about: "It knows every turning, and you do not."}
minotaur skeleton:
  {size: large, type: undead, alignment: lawful, challenge: 2, armour: 12, health: 45,
   hit_dice: 6d10+12, initiative: 0, speed: {walk: 40}, scores: [18, 11, 15, 6, 8, 5],
   saves: [4, 0, 2, -2, -1, -3], senses: {darkvision: 60}, vulnerable: bludgeoning,
   immune: [poison, exhaustion, poisoned], icon: undead, tags: [hands, undead, mindless, silent],
   morale: 12, temper: -6,
   actions: {
     gore: {attack: 6, reach: 5, does: [{damage: 2d6+4, kind: piercing},
       {damage: 2d8, kind: piercing, when: [large or smaller, charged 20]}, {condition: prone,
       when: [large or smaller, charged 20]}]},
     slam: {attack: 6, reach: 5, does: {damage: 2d10+4, kind: bludgeoning}}},
   about: "The horns have outlasted the rest."}
mule:
  {size: medium, type: beast, challenge: 0.125, armour: 10, health: 11, hit_dice: 2d8+2,
   initiative: 0, speed: {walk: 40}, scores: [14, 10, 13, 2, 10, 5], saves: [4, 0, 1, -4, 0, -3],
   traits: beast of burden, icon: beast, morale: 5, temper: 2, sound: braying,
   actions: {
     hooves: {attack: 4, reach: 5, does: {damage: 1d4+2, kind: bludgeoning}}},
   about: "It has considered your request."}
mummy:
  {size: medium, type: undead, alignment: lawful, challenge: 3, armour: 11, health: 58,
   hit_dice: 9d8+18, initiative: -1, speed: {walk: 20}, scores: [16, 8, 15, 6, 12, 12],
   saves: [3, -1, 2, -2, 3, 1], senses: {darkvision: 60}, vulnerable: fire,
   immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned],
   multiattack: [[rotting fist, rotting fist, dreadful glare]], icon: undead,
   tags: [speaks, hands, undead], morale: 12, temper: -2, sound: dragging linen, plural: mummies,
   actions: {
     rotting fist: {attack: 5, reach: 5, does: [{damage: 1d10+3, kind: bludgeoning},
       {damage: 3d6, kind: necrotic}, {condition: accursed, along: rotting}], then: {needs: down,
       does: {does: kill}}, leaves: "the curse's daily wasting, and the rests that it spoils"},
     dreadful glare: {save: wisdom, dc: 11, range: 60, does: {condition: frightened,
       until: end of my turn}}},
   about: "Spice, dust and a slow, sure hand."}
mummy lord:
  {size: medium, type: undead, alignment: lawful, challenge: 15, armour: 17, health: 187,
   hit_dice: 25d8+75, initiative: 10, speed: {walk: 30}, scores: [18, 10, 17, 11, 19, 16],
   saves: [4, 0, 3, 5, 9, 3], skills: {history: 5, perception: 9, religion: 5},
   senses: {truesight: 60}, vulnerable: fire,
   immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned],
   traits: [magic resistance, undead restoration], legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: wisdom, dc: 17, attack: 9, spells: {dispel magic: 0, thaumaturgy: 0,
     animate dead: 1, harm: 1, insect plague 7: 1}},
   multiattack: [[rotting fist | channel negative energy, dreadful glare]], icon: undead,
   tags: [speaks, hands, undead], morale: 12, temper: -2, sound: a dusty litany,
   actions: {
     rotting fist: {attack: 9, reach: 5, does: [{damage: 2d10+4, kind: bludgeoning},
       {damage: 3d6, kind: necrotic}, {condition: accursed, along: rotting}], then: {needs: down,
       does: {does: kill}}, leaves: "the curse's daily wasting, and the rests that it spoils"},
     channel negative energy: {attack: 9, range: 60, does: {damage: 6d6+4, kind: necrotic}},
     dreadful glare: {save: wisdom, dc: 17, range: 60, does: [{damage: 6d6+4, kind: psychic},
       {condition: paralyzed, until: end of my turn}]},
     whirlwind of sand: {time: reaction, trigger: hit, guard: 2,
       leaves: "its teleport of 60 feet, and the blinding of those beside where it lands"},
     glare: {time: legendary, once_a_round: true, makes: dreadful glare},
     necrotic strike: {time: legendary, makes: [rotting fist, channel negative energy]},
     dread command: {time: legendary, once_a_round: true, casts: command 2}},
   about: "Still a king, and you are in the throne room."}
nalfeshnee:
  {size: large, type: fiend, alignment: chaotic, challenge: 13, armour: 18, health: 184,
   hit_dice: 16d10+96, initiative: 5, speed: {walk: 20, fly: 30},
   scores: [21, 10, 22, 19, 12, 15], saves: [5, 0, 11, 9, 6, 7], senses: {truesight: 120},
   resists: [cold, fire, lightning], immune: [poison, frightened, poisoned],
   traits: [demonic restoration, magic resistance], multiattack: [[rend, rend, rend]],
   icon: goblin, tags: [speaks, hands], morale: 10, temper: -3, sound: slobbering,
   actions: {
     rend: {attack: 10, reach: 10, does: [{damage: 2d10+5, kind: slashing},
       {damage: 2d10, kind: force}]},
     teleport: {aim: self, does: {teleport: 120}},
     horror nimbus: {time: bonus, save: wisdom, dc: 15, area: emanation, size: 15, recharge: 5,
       does: [{damage: 8d6, kind: psychic}, {condition: frightened, lasts: 1 minute, wakes: true}],
       leaves: "the fear ending out of its sight"},
     pursuit: {time: reaction, ruling: true,
       about: "It teleports after someone who moves within 120 feet."}},
   about: "A boar-faced glutton on absurd little wings."}
night hag:
  {size: medium, type: fiend, challenge: 5, armour: 17, health: 112, hit_dice: 15d8+45,
   initiative: 5, speed: {walk: 30}, scores: [18, 15, 16, 16, 14, 16], saves: [4, 2, 3, 3, 2, 3],
   skills: {deception: 6, insight: 5, perception: 5, stealth: 5}, senses: {darkvision: 120},
   resists: [cold, fire], immune: charmed, traits: [magic resistance, soul bag],
   casting: {ability: intelligence, dc: 14, spells: {detect magic: 0, etherealness: 0,
     magic missile 4: 0, phantasmal killer: 2, plane shift: 2}}, multiattack: [[claw, claw]],
   icon: caster, tags: [speaks, hands], morale: 9, temper: -2, sound: a crooning cackle,
   actions: {
     claw: {attack: 7, reach: 5, does: {damage: 2d8+4, kind: slashing}},
     nightmare haunting: {uses: 1, ruling: true,
       about: "From the ether it rides a sleeper's dreams, and bags the soul."},
     shape-shift: {time: bonus, ruling: true, about: "It takes another shape, or its own again."}},
   about: "She sits on sleepers' chests, and collects."}
nightmare:
  {size: large, type: fiend, challenge: 3, armour: 13, health: 68, hit_dice: 8d10+24,
   initiative: 2, speed: {walk: 60, fly: 90}, scores: [18, 15, 16, 10, 13, 15],
   saves: [4, 2, 3, 0, 1, 2], immune: fire, traits: [confer fire resistance, illumination],
   icon: beast, morale: 9, temper: -4, sound: hooves and hissing flame,
   actions: {
     hooves: {attack: 6, reach: 5, does: [{damage: 2d8+4, kind: bludgeoning},
       {damage: 3d6, kind: fire}]},
     ethereal stride: {ruling: true,
       about: "It carries up to three riders into the ether, or out."}},
   about: "A black horse that leaves burning hoofprints."}
noble:
  {size: medium, type: humanoid, challenge: 0.125, armour: 15, health: 9, hit_dice: 2d8,
   initiative: 1, speed: {walk: 30}, scores: [11, 12, 11, 12, 14, 16], saves: [0, 1, 0, 1, 2, 3],
   skills: {deception: 5, insight: 4, persuasion: 5}, icon: person, tags: [speaks, hands, armed],
   morale: 6, sound: a drawling complaint,
   actions: {
     rapier: {attack: 3, reach: 5, does: {damage: 1d8+1, kind: piercing}},
     parry: {time: reaction, trigger: melee hit, guard: 2}},
   about: "Expects to be recognised."}
ochre jelly:
  {size: large, type: ooze, challenge: 2, armour: 8, health: 52, hit_dice: 7d10+14,
   initiative: -2, speed: {walk: 20, climb: 20}, scores: [15, 6, 14, 2, 6, 1],
   saves: [2, -2, 2, -4, -2, -5], senses: {blindsight: 60}, resists: acid,
   immune: [lightning, slashing, charmed, deafened, exhaustion, frightened, grappled, prone,
     restrained], traits: [amorphous, spider climb], icon: ooze, tags: [mindless, silent],
   morale: 12, temper: -6, plural: ochre jellies,
   actions: {
     pseudopod: {attack: 4, reach: 5, does: {damage: 3d6+2, kind: acid}},
     split: {time: reaction, ruling: true,
       about: "Bloodied, slashed or shocked, it becomes two smaller oozes."}},
   about: "A yellow stain, sliding under the door."}
octopus:
  {size: small, type: beast, challenge: 0, armour: 12, health: 3, hit_dice: 1d6, initiative: 2,
   speed: {walk: 5, swim: 30}, scores: [4, 15, 11, 3, 10, 4], saves: [-3, 2, 0, -4, 0, -3],
   skills: {perception: 2, stealth: 6}, senses: {darkvision: 30},
   traits: [compression, water breathing], icon: serpent, tags: silent, morale: 5, temper: 2,
   plural: octopuses,
   actions: {
     tentacles: {attack: 4, reach: 5, does: {damage: 1, kind: bludgeoning}},
     ink cloud: {time: reaction, uses: 1, ruling: true,
       about: "Under water, it blots out its own space and jets away."}},
   about: "It has already worked out the latch."}
ogre:
  {size: large, type: giant, alignment: chaotic, challenge: 2, armour: 11, health: 68,
   hit_dice: 8d10+24, initiative: -1, speed: {walk: 40}, scores: [19, 8, 16, 5, 7, 7],
   saves: [4, -1, 3, -3, -2, -2], senses: {darkvision: 60}, icon: giant,
   tags: [speaks, hands, armed], temper: -3, sound: belches and scratching,
   actions: {
     greatclub: {attack: 6, reach: 5, does: {damage: 2d8+4, kind: bludgeoning}},
     javelin: {attack: 6, reach: 5, range: 30, long: 120, does: {damage: 2d6+4, kind: piercing}}},
   about: "Large, simple and always at mealtime."}
ogre zombie:
  {size: large, type: undead, challenge: 2, armour: 8, health: 85, hit_dice: 9d10+36,
   initiative: -2, speed: {walk: 30}, scores: [19, 6, 18, 3, 6, 5], saves: [4, -2, 4, -4, 0, -3],
   senses: {darkvision: 60}, immune: [poison, exhaustion, poisoned], traits: undead fortitude,
   icon: undead, tags: [hands, undead, mindless], morale: 12, temper: -6, sound: heavy shuffling,
   actions: {
     slam: {attack: 6, reach: 5, does: {damage: 2d8+4, kind: bludgeoning}}},
   about: "Death has not made it any brighter."}
oni:
  {size: large, type: fiend, alignment: lawful, challenge: 7, armour: 17, health: 119,
   hit_dice: 14d10+42, initiative: 0, speed: {walk: 30, fly: 30},
   scores: [19, 11, 16, 14, 12, 15], saves: [4, 3, 6, 2, 4, 5],
   skills: {arcana: 5, deception: 8, perception: 4}, senses: {darkvision: 60}, resists: cold,
   traits: regeneration 10,
   casting: {ability: charisma, dc: 13, spells: {charm person 2: 1, darkness: 1, gaseous form: 1,
     sleep: 1}},
   multiattack: [[claw | nightmare ray,
     claw | nightmare ray | charm person | darkness | gaseous form | sleep]], icon: giant,
   tactic: hunter, tags: [speaks, hands], morale: 9, temper: -2, sound: a hummed nursery rhyme,
   plural: oni,
   actions: {
     claw: {attack: 7, reach: 10, does: [{damage: 1d12+4, kind: slashing},
       {damage: 2d8, kind: necrotic}]},
     nightmare ray: {attack: 5, range: 60, does: [{damage: 2d6+2, kind: psychic},
       {condition: frightened, until: start of my turn}]},
     shape-shift: {ruling: true, about: "It takes another shape, or its own again."},
     invisibility: {time: bonus, aim: self, casts: invisibility}},
   about: "The nursery rhyme was a warning."}
otyugh:
  {size: large, type: aberration, challenge: 5, armour: 14, health: 104, hit_dice: 11d10+44,
   initiative: 0, speed: {walk: 30}, scores: [16, 11, 19, 6, 13, 6], saves: [3, 0, 7, -2, 1, -2],
   senses: {darkvision: 120}, multiattack: [[bite, tentacle, tentacle]], icon: ooze, morale: 9,
   temper: -2, sound: squelching,
   actions: {
     bite: {attack: 6, reach: 5, does: [{damage: 2d8+3, kind: piercing}, {condition: poisoned,
       lasts: 1 day}],
       leaves: "the DC 15 Constitution save after each long rest against wasting away"},
     tentacle: {attack: 6, reach: 10, does: [{damage: 2d8+3, kind: piercing}, {condition: grappled,
       escape: 13, grip: true, when: medium or smaller}]},
     tentacle slam: {save: constitution, dc: 14, reach: 10, targets: 2, halves: true,
       needs: in my grip, does: [{damage: 3d8+3, kind: bludgeoning}, {condition: stunned,
       until: start of my turn}]}},
   about: "The midden lifts an eye on a stalk."}
owl:
  {size: tiny, type: beast, challenge: 0, armour: 11, health: 1, hit_dice: 1d4-1, initiative: 1,
   speed: {walk: 5, fly: 60}, scores: [3, 13, 8, 2, 12, 7], saves: [-4, 1, -1, -4, 1, -2],
   skills: {perception: 5, stealth: 5}, senses: {darkvision: 120}, traits: flyby, icon: flier,
   tactic: skirmisher, morale: 5, temper: 2, sound: a hoot,
   actions: {
     talons: {attack: 3, reach: 5, does: {damage: 1, kind: slashing}}},
   about: "A pale face, turning right round."}
owlbear:
  {size: large, type: monstrosity, challenge: 3, armour: 13, health: 59, hit_dice: 7d10+21,
   initiative: 1, speed: {walk: 40, climb: 40}, scores: [20, 12, 17, 3, 12, 7],
   saves: [5, 1, 3, -4, 1, -2], skills: {perception: 5}, senses: {darkvision: 60},
   multiattack: [[rend, rend]], icon: beast, morale: 10, temper: -2, sound: a hooting roar,
   actions: {
     rend: {attack: 7, reach: 5, does: {damage: 2d8+5, kind: slashing}}},
   about: "The worst temper of both."}
panther:
  {size: medium, type: beast, challenge: 0.25, armour: 13, health: 13, hit_dice: 3d8,
   initiative: 3, speed: {walk: 50, climb: 40}, scores: [14, 16, 10, 3, 14, 7],
   saves: [2, 3, 0, -4, 2, -2], skills: {perception: 4, stealth: 6}, senses: {darkvision: 60},
   icon: beast, tactic: hunter, tags: silent, morale: 7,
   actions: {
     rend: {attack: 5, reach: 5, does: {damage: 1d6+3, kind: slashing}},
     nimble escape: {time: bonus, makes: [disengage, hide]}},
   about: "A piece of the dark, with shoulders."}
pegasus:
  {size: large, type: celestial, alignment: chaotic, challenge: 2, armour: 12, health: 59,
   hit_dice: 7d10+21, initiative: 2, speed: {walk: 60, fly: 90}, scores: [18, 15, 16, 10, 15, 13],
   saves: [4, 4, 5, 0, 4, 3], skills: {perception: 6}, icon: flier, temper: 3,
   sound: wingbeats and a whinny, plural: pegasuses,
   actions: {
     hooves: {attack: 6, reach: 5, does: [{damage: 1d6+4, kind: bludgeoning},
       {damage: 2d4, kind: radiant}]}},
   about: "White wings, and no patience with the wicked."}
phase spider:
  {size: large, type: monstrosity, challenge: 3, armour: 14, health: 45, hit_dice: 7d10+7,
   initiative: 3, speed: {walk: 30, climb: 30}, scores: [15, 16, 12, 6, 10, 6],
   saves: [2, 3, 1, -2, 0, -2], skills: {stealth: 7}, senses: {darkvision: 60},
   traits: [ethereal sight, spider climb, web walker], multiattack: [[bite, bite]], icon: spider,
   tactic: hunter, tags: [silent, lurks], temper: -2,
   actions: {
     bite: {attack: 5, reach: 5, does: [{damage: 1d10+3, kind: piercing},
       {damage: 2d8, kind: poison}], then: {needs: down, does: [{does: stabilise},
       {condition: poisoned, lasts: 1 hour, along: paralyzed}]}},
     ethereal jaunt: {time: bonus, ruling: true, about: "It slips into the ether, or out."}},
   about: "It bites, and was never there."}
piranha:
  {size: tiny, type: beast, challenge: 0, armour: 13, health: 1, hit_dice: 1d4-1, initiative: 3,
   speed: {walk: 5, swim: 40}, scores: [2, 16, 9, 1, 7, 2], saves: [-4, 3, -1, -5, -2, -4],
   senses: {darkvision: 60}, traits: water breathing, icon: serpent, tags: silent, morale: 5,
   actions: {
     bite: {attack: 5, reach: 5, advantage_if: hurt, does: {damage: 1, kind: piercing}}},
   about: "A small fish with a large underbite."}
pirate:
  {size: medium, type: humanoid, challenge: 1, armour: 14, health: 33, hit_dice: 6d8+6,
   initiative: 5, speed: {walk: 30}, scores: [10, 16, 12, 8, 12, 14], saves: [0, 5, 1, -1, 1, 4],
   multiattack: [[dagger, dagger | enthralling panache]], icon: person,
   tags: [speaks, hands, armed], temper: -1, sound: a shanty,
   actions: {
     dagger: {attack: 5, reach: 5, range: 20, long: 60, does: {damage: 1d4+3, kind: piercing}},
     enthralling panache: {save: wisdom, dc: 12, range: 30, does: {condition: charmed,
       until: start of my turn}}},
   about: "Tar, earrings and a dangerous smile."}
pirate captain:
  {size: medium, type: humanoid, challenge: 6, armour: 17, health: 84, hit_dice: 13d8+26,
   initiative: 7, speed: {walk: 30}, scores: [10, 18, 14, 10, 14, 17], saves: [3, 7, 2, 0, 5, 6],
   skills: {acrobatics: 7, perception: 5},
   multiattack: [[rapier | pistol, rapier | pistol, rapier | pistol]], icon: person,
   tags: [speaks, hands, armed], morale: 10, temper: -1, sound: a roaring toast,
   actions: {
     rapier: {attack: 7, reach: 5, does: [{damage: 2d8+4, kind: piercing}, {condition: steadied,
       until: start of my turn, on_self: true}]},
     pistol: {attack: 7, range: 30, long: 90, does: {damage: 2d10+4, kind: piercing}},
     captain's charm: {time: bonus, save: wisdom, dc: 14, range: 30, does: {condition: charmed,
       until: start of my turn}},
     riposte: {time: reaction, trigger: melee hit, guard: 3, makes: rapier}},
   about: "Robs you so gallantly that you nearly say thanks."}
pit fiend:
  {size: large, type: fiend, alignment: lawful, challenge: 20, armour: 21, health: 337,
   hit_dice: 27d10+189, initiative: 14, speed: {walk: 30, fly: 60},
   scores: [26, 14, 24, 22, 18, 24], saves: [8, 8, 7, 6, 10, 7],
   skills: {perception: 10, persuasion: 19}, senses: {truesight: 120}, resists: cold,
   immune: [fire, poison, poisoned],
   traits: [diabolical restoration, fear aura, magic resistance], legendary_resistance: 4,
   casting: {ability: charisma, dc: 21},
   multiattack: [[bite, devilish claw, devilish claw, fiery mace]], icon: giant,
   tags: [speaks, hands, armed], morale: 10, temper: -2, sound: a voice like a great bell,
   actions: {
     bite: {attack: 14, reach: 10, does: {damage: 3d6+8, kind: piercing},
       then: {save: constitution, dc: 21, does: {condition: poisoned, repeats: true,
       lasts: 1 minute, along: festering, hurts: 6d6, kind: poison}}},
     devilish claw: {attack: 14, reach: 10, does: {damage: 4d8+8, kind: necrotic}},
     fiery mace: {attack: 14, reach: 10, does: [{damage: 4d6+8, kind: force},
       {damage: 6d6, kind: fire}]},
     hellfire spellcasting: {recharge: 4, casts: [fireball 5, hold monster 7, wall of fire],
       leaves: "a second fireball, cast with it"}},
   about: "The Hells' own general, with fire for a cloak."}
planetar:
  {size: large, type: celestial, alignment: lawful, challenge: 16, armour: 19, health: 262,
   hit_dice: 21d10+147, initiative: 10, speed: {walk: 40, fly: 120},
   scores: [24, 20, 24, 19, 22, 25], saves: [12, 5, 12, 4, 11, 12], skills: {perception: 11},
   senses: {truesight: 120}, resists: radiant,
   traits: [divine awareness, exalted restoration, magic resistance],
   casting: {ability: charisma, dc: 20, spells: {detect evil and good: 0, commune: 1,
     control weather: 1, dispel evil and good: 1, raise dead: 1}},
   multiattack: [[radiant sword, radiant sword, radiant sword], [holy burst, holy burst]],
   icon: flier, tags: [speaks, hands, armed], morale: 12, temper: 3, sound: a far-off choir,
   actions: {
     radiant sword: {attack: 12, reach: 10, does: [{damage: 2d6+7, kind: slashing},
       {damage: 4d8, kind: radiant}]},
     holy burst: {save: dexterity, dc: 20, range: 120, area: sphere, size: 20, spares: true,
       halves: true, does: {damage: 7d6, kind: radiant}},
     divine aid: {time: bonus, uses: 2, casts: [cure wounds, invisibility, lesser restoration,
       remove curse]}},
   about: "Heaven's answer, with the sword already drawn."}
plesiosaurus:
  {size: large, type: beast, challenge: 2, armour: 13, health: 68, hit_dice: 8d10+24,
   initiative: 2, speed: {walk: 20, swim: 40}, scores: [18, 15, 16, 2, 12, 5],
   saves: [4, 2, 3, -4, 1, -3], skills: {perception: 3, stealth: 4}, traits: hold breath,
   icon: serpent, sound: slow splashing, plural: plesiosauruses,
   actions: {
     bite: {attack: 6, reach: 10, does: {damage: 2d6+4, kind: piercing}}},
   about: "A long neck rises from the lake."}
polar bear:
  {size: large, type: beast, challenge: 2, armour: 12, health: 42, hit_dice: 5d10+15,
   initiative: 2, speed: {walk: 40, swim: 40}, scores: [20, 14, 16, 2, 13, 7],
   saves: [5, 2, 3, -4, 1, -2], skills: {perception: 5, stealth: 4}, senses: {darkvision: 60},
   resists: cold, multiattack: [[rend, rend]], icon: beast, sound: snuffling and growls,
   actions: {
     rend: {attack: 7, reach: 5, does: {damage: 1d8+5, kind: slashing}}},
   about: "A snowdrift with a black nose."}
pony:
  {size: medium, type: beast, challenge: 0.125, armour: 10, health: 11, hit_dice: 2d8+2,
   initiative: 0, speed: {walk: 40}, scores: [15, 10, 13, 2, 11, 7], saves: [4, 0, 1, -4, 0, -2],
   icon: beast, morale: 5, temper: 2, sound: stamping and snorts, plural: ponies,
   actions: {
     hooves: {attack: 4, reach: 5, does: {damage: 1d4+2, kind: bludgeoning}}},
   about: "Shaggy, stout and after your apples."}
priest:
  {size: medium, type: humanoid, challenge: 2, armour: 13, health: 38, hit_dice: 7d8+7,
   initiative: 0, speed: {walk: 30}, scores: [16, 10, 12, 13, 16, 13], saves: [3, 0, 1, 1, 3, 1],
   skills: {medicine: 7, perception: 5, religion: 5},
   casting: {ability: wisdom, spells: {light: 0, thaumaturgy: 0, spirit guardians: 1}},
   multiattack: [[mace | radiant flame, mace | radiant flame]], icon: cleric, tactic: caster,
   tags: [speaks, hands, armed], sound: prayers,
   actions: {
     mace: {attack: 5, reach: 5, does: [{damage: 1d6+3, kind: bludgeoning},
       {damage: 2d4, kind: radiant}]},
     radiant flame: {attack: 5, range: 60, does: {damage: 2d10, kind: radiant}},
     divine aid: {time: bonus, uses: 3, casts: [bless, dispel magic, healing word,
       lesser restoration]}},
   about: "A mild voice and a well-worn mace."}
priest acolyte:
  {size: medium, type: humanoid, challenge: 0.25, armour: 13, health: 11, hit_dice: 2d8+2,
   initiative: 0, speed: {walk: 30}, scores: [14, 10, 12, 10, 14, 11], saves: [2, 0, 1, 0, 2, 0],
   skills: {medicine: 4, religion: 2},
   casting: {ability: wisdom, spells: {light: 0, thaumaturgy: 0}}, icon: cleric, tactic: caster,
   tags: [speaks, hands, armed], morale: 7, sound: halting prayers,
   actions: {
     mace: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: bludgeoning},
       {damage: 1d4, kind: radiant}]},
     radiant flame: {attack: 4, range: 60, does: {damage: 2d6, kind: radiant}},
     divine aid: {time: bonus, uses: 1, casts: [bless, healing word, sanctuary]}},
   about: "Knows nearly all of the words."}
pseudodragon:
  {size: tiny, type: dragon, challenge: 0.25, armour: 14, health: 10, hit_dice: 3d4+3,
   initiative: 2, speed: {walk: 15, fly: 60}, scores: [6, 15, 13, 10, 12, 10],
   saves: [-2, 2, 1, 0, 1, 0], skills: {perception: 5, stealth: 4},
   senses: {darkvision: 60, blindsight: 10}, traits: magic resistance,
   multiattack: [[bite, bite]], icon: dragon, morale: 7, temper: 2, sound: chirrups and purring,
   actions: {
     bite: {attack: 4, reach: 5, does: {damage: 1d4+2, kind: piercing}},
     sting: {save: constitution, dc: 12, reach: 5, does: [{damage: 2d4, kind: poison},
       {condition: poisoned, lasts: 1 hour}, {condition: asleep, lasts: 1 hour, wakes: true,
       when: failed by 5}]}},
   about: "A cat's manners in a dragon's skin."}
pteranodon:
  {size: medium, type: beast, challenge: 0.25, armour: 13, health: 13, hit_dice: 3d8,
   initiative: 2, speed: {walk: 10, fly: 60}, scores: [12, 15, 10, 2, 9, 5],
   saves: [1, 2, 0, -4, -1, -3], skills: {perception: 1}, traits: flyby, icon: flier,
   tactic: skirmisher, morale: 7, sound: a harsh cry,
   actions: {
     bite: {attack: 4, reach: 5, does: {damage: 1d8+2, kind: piercing}}},
   about: "A leather kite with a spear for a face."}
purple worm:
  {size: gargantuan, type: monstrosity, challenge: 15, armour: 18, health: 247,
   hit_dice: 15d20+90, initiative: 3, speed: {walk: 50, burrow: 50}, scores: [28, 7, 22, 1, 8, 4],
   saves: [9, -2, 11, -5, 4, -3], senses: {blindsight: 30, tremorsense: 60}, traits: tunneler,
   multiattack: [[bite, tail stinger]], icon: serpent, morale: 10, temper: -2,
   sound: the rock groaning,
   actions: {
     bite: {attack: 14, reach: 10, does: [{damage: 3d8+9, kind: piercing}, {condition: grappled,
       escape: 19, grip: true, when: large or smaller, along: restrained}]},
     tail stinger: {attack: 14, reach: 10, does: [{damage: 2d6+9, kind: piercing},
       {damage: 10d6, kind: poison}]},
     swallow: {time: bonus, save: strength, dc: 19, reach: 10, needs: [in my grip,
       large or smaller, not swallowed], does: [{cure: grappled}, {condition: swallowed,
       grip: true, along: [blinded, restrained], hurts: 5d6, kind: acid}],
       leaves: "its DC 21 Constitution save to keep its meals down, after 30 damage from within in a turn"}},
   about: "The tunnel ahead has teeth."}
quasit:
  {size: tiny, type: fiend, alignment: chaotic, challenge: 1, armour: 13, health: 25,
   hit_dice: 10d4, initiative: 3, speed: {walk: 40}, scores: [5, 17, 10, 7, 10, 10],
   saves: [-3, 3, 0, -2, 0, 0], skills: {stealth: 5}, senses: {darkvision: 120},
   resists: [cold, fire, lightning], immune: [poison, poisoned], traits: magic resistance,
   casting: {ability: charisma}, icon: goblin, tactic: hunter, tags: [speaks, hands], morale: 6,
   temper: -3, sound: nasty tittering,
   actions: {
     rend: {attack: 5, reach: 5, does: [{damage: 1d4+3, kind: slashing}, {condition: poisoned,
       until: start of my turn}]},
     scare: {save: wisdom, dc: 10, range: 20, uses: 1, does: {condition: frightened, repeats: true,
       lasts: 1 minute}},
     shape-shift: {ruling: true, about: "It takes another shape, or its own again."},
     invisibility: {aim: self, casts: invisibility}},
   about: "A warty little malice, looking for a master."}
rakshasa:
  {size: medium, type: fiend, alignment: lawful, challenge: 13, armour: 17, health: 221,
   hit_dice: 26d8+104, initiative: 8, speed: {walk: 40}, scores: [14, 17, 18, 13, 16, 20],
   saves: [2, 3, 4, 1, 3, 5], skills: {deception: 10, insight: 8, perception: 8},
   senses: {truesight: 60}, traits: [fiendish restoration, greater magic resistance],
   casting: {ability: charisma, dc: 18, spells: {detect magic: 0, detect thoughts: 0,
     disguise self: 0, mage hand: 0, minor illusion: 0, fly: 1, invisibility: 1, major image: 1,
     plane shift: 1}}, multiattack: [[cursed touch, cursed touch, cursed touch]], icon: goblin,
   tactic: hunter, tags: [speaks, hands], morale: 10, temper: -2, sound: a cultured purr,
   actions: {
     cursed touch: {attack: 10, reach: 5, does: [{damage: 2d6+5, kind: slashing},
       {damage: 3d12, kind: necrotic}, {condition: accursed}],
       leaves: "the curse, which spoils every rest"},
     baleful command: {save: wisdom, dc: 18, area: emanation, size: 30, spares: true, recharge: 5,
       does: [{damage: 8d6, kind: psychic}, {condition: frightened, until: start of my turn},
       {condition: incapacitated, until: start of my turn}]}},
   about: "A tiger in silk, whose hands are on backwards."}
rat:
  {size: tiny, type: beast, challenge: 0, armour: 10, health: 1, hit_dice: 1d4-1, initiative: 0,
   speed: {walk: 20, climb: 20}, scores: [2, 11, 9, 2, 10, 4], saves: [-4, 0, -1, -4, 0, -3],
   skills: {perception: 2}, senses: {darkvision: 30}, traits: agile, icon: vermin,
   tactic: skirmisher, morale: 5, temper: 2, sound: scratching,
   actions: {
     bite: {attack: 2, reach: 5, does: {damage: 1, kind: piercing}}},
   about: "Whiskers, and then a tail."}
raven:
  {size: tiny, type: beast, challenge: 0, armour: 12, health: 2, hit_dice: 1d4, initiative: 2,
   speed: {walk: 10, fly: 50}, scores: [2, 14, 10, 5, 13, 6], saves: [-4, 2, 0, -3, 1, -2],
   skills: {perception: 3}, traits: mimicry, icon: flier, morale: 5, temper: 2, sound: cawing,
   actions: {
     beak: {attack: 4, reach: 5, does: {damage: 1, kind: piercing}}},
   about: "It says one word, in a dead man's voice."}
red dragon wyrmling:
  {size: medium, type: dragon, alignment: chaotic, challenge: 4, armour: 17, health: 75,
   hit_dice: 10d8+30, initiative: 2, speed: {walk: 30, fly: 60, climb: 30},
   scores: [19, 10, 17, 12, 11, 15], saves: [4, 2, 3, 1, 2, 2],
   skills: {perception: 4, stealth: 2}, senses: {darkvision: 60, blindsight: 10}, immune: fire,
   multiattack: [[rend, rend]], icon: dragon, tags: speaks, morale: 9, temper: -3,
   sound: small claws and hissing,
   actions: {
     rend: {attack: 6, reach: 5, does: [{damage: 1d10+4, kind: slashing},
       {damage: 1d6, kind: fire}]},
     fire breath: {save: dexterity, dc: 13, area: cone, size: 15, halves: true, recharge: 5,
       does: {damage: 7d6, kind: fire}}},
   about: "Hatched greedy, and already smoking."}
reef shark:
  {size: medium, type: beast, challenge: 0.5, armour: 12, health: 22, hit_dice: 4d8+4,
   initiative: 2, speed: {walk: 5, swim: 30}, scores: [14, 15, 13, 1, 10, 4],
   saves: [2, 2, 1, -5, 0, -3], skills: {perception: 2}, senses: {blindsight: 30},
   traits: [pack tactics, water breathing], icon: serpent, tactic: pack, tags: silent, morale: 7,
   temper: -2,
   actions: {
     bite: {attack: 4, reach: 5, does: {damage: 2d4+2, kind: piercing}}},
   about: "Slim, grey and seldom alone."}
remorhaz:
  {size: huge, type: monstrosity, challenge: 11, armour: 17, health: 195, hit_dice: 17d12+85,
   initiative: 5, speed: {walk: 40, burrow: 30}, scores: [24, 13, 21, 4, 10, 5],
   saves: [7, 1, 5, -3, 0, -3], senses: {darkvision: 60, tremorsense: 60}, immune: [cold, fire],
   traits: heat aura, icon: serpent, morale: 10, temper: -2, sound: hissing steam,
   plural: remorhazes,
   actions: {
     bite: {attack: 11, reach: 10, does: [{damage: 2d10+7, kind: piercing},
       {damage: 4d6, kind: fire}, {condition: grappled, escape: 17, grip: true,
       when: large or smaller, along: restrained}]},
     swallow: {time: bonus, save: strength, dc: 19, reach: 10, needs: [in my grip,
       large or smaller, not swallowed], does: [{cure: grappled}, {condition: swallowed,
       grip: true, along: [blinded, restrained], hurts: 3d6, kind: acid}, {condition: roasting,
       grip: true, hurts: 3d6, kind: fire}],
       leaves: "its DC 15 Constitution save to keep its meals down, after 30 damage from within in a turn"}},
   about: "The ice boils, and something red comes up."}
rhinoceros:
  {size: large, type: beast, challenge: 2, armour: 13, health: 45, hit_dice: 6d10+12,
   initiative: -1, speed: {walk: 40}, scores: [21, 8, 15, 2, 12, 6], saves: [5, -1, 2, -4, 1, -2],
   icon: beast, sound: heavy tramping, plural: rhinoceroses,
   actions: {
     gore: {attack: 7, reach: 5, does: [{damage: 2d8+5, kind: piercing},
       {damage: 2d8, kind: piercing, when: [large or smaller, charged 20]}, {condition: prone,
       when: [large or smaller, charged 20]}]}},
   about: "It cannot see what you are, so it charges."}
riding horse:
  {size: large, type: beast, challenge: 0.25, armour: 11, health: 13, hit_dice: 2d10+2,
   initiative: 1, speed: {walk: 60}, scores: [16, 13, 12, 2, 11, 7], saves: [3, 1, 1, -4, 0, -2],
   icon: beast, morale: 5, temper: 2, sound: stamping and snorts,
   actions: {
     hooves: {attack: 5, reach: 5, does: {damage: 1d8+3, kind: bludgeoning}}},
   about: "Sound in wind, and wary of cellars."}
roc:
  {size: gargantuan, type: monstrosity, challenge: 11, armour: 15, health: 248,
   hit_dice: 16d20+80, initiative: 8, speed: {walk: 20, fly: 120}, scores: [28, 10, 20, 3, 10, 9],
   saves: [9, 4, 5, -4, 4, -1], skills: {perception: 8}, multiattack: [[beak, beak | talons]],
   icon: flier, morale: 10, temper: -2, sound: wings like thunder,
   actions: {
     beak: {attack: 13, reach: 10, does: {damage: 3d12+9, kind: piercing}},
     talons: {attack: 13, reach: 5, does: [{damage: 4d6+9, kind: slashing}, {condition: grappled,
       escape: 19, grip: true, when: huge or smaller, along: restrained}]},
     swoop: {time: bonus, recharge: 5, ruling: true,
       about: "It soars half of its speed with its catch, and lets go."}},
   about: "The cloud has talons."}
roper:
  {size: large, type: aberration, challenge: 5, armour: 20, health: 93, hit_dice: 11d10+33,
   initiative: 5, speed: {walk: 10, climb: 20}, scores: [18, 8, 17, 7, 16, 6],
   saves: [4, -1, 3, -2, 3, -2], skills: {perception: 6, stealth: 5}, senses: {darkvision: 60},
   traits: spider climb, multiattack: [[tentacle, tentacle, reel, bite, bite]], icon: ooze,
   tags: [silent, lurks], morale: 9, temper: -4, disguise: stalagmite,
   actions: {
     bite: {attack: 7, reach: 5, does: {damage: 3d8+4, kind: piercing}},
     tentacle: {attack: 7, reach: 60, does: {condition: grappled, escape: 14, grip: true,
       along: poisoned}, leaves: "cutting a tentacle (AC 20, 10 hit points)"},
     reel: {range: 60, targets: 6, needs: in my grip, does: {pull: 30}}},
   about: "The stalagmite opens one eye."}
rust monster:
  {size: medium, type: monstrosity, challenge: 0.5, armour: 14, health: 33, hit_dice: 6d8+6,
   initiative: 1, speed: {walk: 40}, scores: [13, 12, 13, 2, 13, 6], saves: [1, 1, 1, -4, 1, -2],
   senses: {darkvision: 60}, traits: iron scent, multiattack: [[bite, antennae, antennae]],
   icon: insect, morale: 7, temper: -2, sound: eager chirping,
   actions: {
     bite: {attack: 3, reach: 5, does: {damage: 1d8+1, kind: piercing}},
     antennae: {save: dexterity, dc: 11, reach: 5, does: {condition: rusted, lasts: 1 day},
       leaves: "which metal thing rusts, if any, and rust building up until it is ruined"},
     destroy metal: {ruling: true, about: "Loose metal crumbles at its touch."},
     reflexive antennae: {time: reaction, trigger: hit, makes: antennae}},
   about: "It is overjoyed to see your armour."}
saber-toothed tiger:
  {size: large, type: beast, challenge: 2, armour: 13, health: 52, hit_dice: 7d10+14,
   initiative: 3, speed: {walk: 40}, scores: [18, 17, 15, 3, 12, 8], saves: [6, 5, 2, -4, 1, -1],
   skills: {perception: 5, stealth: 7}, senses: {darkvision: 60}, traits: running leap,
   multiattack: [[rend, rend]], icon: beast, tactic: hunter, tags: silent, temper: -1,
   actions: {
     rend: {attack: 6, reach: 5, does: {damage: 2d6+4, kind: slashing}},
     nimble escape: {time: bonus, makes: [disengage, hide]}},
   about: "Its fangs do not fit in its mouth."}
sahuagin warrior:
  {size: medium, type: fiend, alignment: lawful, challenge: 0.5, armour: 12, health: 22,
   hit_dice: 4d8+4, initiative: 0, speed: {walk: 30, swim: 40}, scores: [13, 11, 12, 12, 13, 9],
   saves: [1, 0, 1, 1, 1, -1], skills: {perception: 5}, senses: {darkvision: 120},
   resists: [acid, cold], traits: [blood frenzy, limited amphibiousness, shark telepathy],
   multiattack: [[claw, claw]], icon: goblin, tactic: pack, tags: [speaks, hands], morale: 9,
   temper: -2, sound: wet footsteps,
   actions: {
     claw: {attack: 3, reach: 5, does: {damage: 1d6+1, kind: slashing}},
     aquatic charge: {time: bonus, aim: self, needs: i am in water, does: {move: 1}}},
   about: "It comes up with the tide, smelling for blood."}
salamander:
  {size: large, type: elemental, challenge: 5, armour: 15, health: 90, hit_dice: 12d10+24,
   initiative: 2, speed: {walk: 30, climb: 30}, scores: [18, 14, 15, 11, 10, 12],
   saves: [4, 2, 2, 0, 0, 1], senses: {darkvision: 60}, vulnerable: cold, immune: fire,
   traits: fire aura (salamander), multiattack: [[flame spear, flame spear | constrict]],
   icon: serpent, tags: [speaks, hands, armed], morale: 9, temper: -2, sound: sizzling,
   actions: {
     flame spear: {attack: 7, reach: 5, range: 20, long: 60,
       does: [{damage: 2d8+4, kind: piercing}, {damage: 2d6, kind: fire}]},
     constrict: {save: strength, dc: 15, range: 10, needs: large or smaller,
       does: [{damage: 2d6+4, kind: bludgeoning}, {damage: 2d6, kind: fire}, {condition: grappled,
       escape: 14, grip: true, along: restrained}]}},
   about: "A coil of embers round a white-hot spear."}
satyr:
  {size: medium, type: fey, alignment: chaotic, challenge: 0.5, armour: 13, health: 31,
   hit_dice: 7d8, initiative: 3, speed: {walk: 40}, scores: [12, 16, 11, 12, 10, 14],
   saves: [1, 3, 0, 1, 0, 2], skills: {perception: 2, performance: 6, stealth: 5},
   traits: magic resistance, icon: person, tags: [speaks, hands], morale: 7,
   sound: pipes and laughter,
   actions: {
     hooves: {attack: 5, reach: 5, does: [{damage: 1d4+3, kind: bludgeoning}, {push: 10,
       when: medium or smaller}]},
     mockery: {save: wisdom, dc: 12, range: 90, does: {damage: 1d6+2, kind: psychic}}},
   about: "Has wine, pipes and a rude song about you."}
scorpion:
  {size: tiny, type: beast, challenge: 0, armour: 11, health: 1, hit_dice: 1d4-1, initiative: 0,
   speed: {walk: 10}, scores: [2, 11, 8, 1, 8, 2], saves: [-4, 0, -1, -5, -1, -4],
   senses: {blindsight: 10}, icon: insect, tags: silent, morale: 5, temper: 2,
   actions: {
     sting: {attack: 2, reach: 5, does: [{damage: 1, kind: piercing},
       {damage: 1d6, kind: poison}]}},
   about: "Shake out your boots."}
scout:
  {size: medium, type: humanoid, challenge: 0.5, armour: 13, health: 16, hit_dice: 3d8+3,
   initiative: 2, speed: {walk: 30}, scores: [11, 14, 12, 11, 13, 11], saves: [0, 2, 1, 0, 1, 0],
   skills: {nature: 4, perception: 5, stealth: 6, survival: 5},
   multiattack: [[shortsword | longbow, shortsword | longbow]], icon: archer, tactic: archer,
   tags: [speaks, hands, armed, silent], morale: 7,
   actions: {
     shortsword: {attack: 4, reach: 5, does: {damage: 1d6+2, kind: piercing}},
     longbow: {attack: 4, range: 150, long: 600, does: {damage: 1d8+2, kind: piercing}}},
   about: "Has been following you since the ford."}
sea hag:
  {size: medium, type: fey, alignment: chaotic, challenge: 2, armour: 14, health: 52,
   hit_dice: 7d8+21, initiative: 1, speed: {walk: 30, swim: 40}, scores: [16, 13, 16, 12, 12, 13],
   saves: [3, 1, 3, 1, 1, 1], senses: {darkvision: 60}, traits: [amphibious, vile appearance],
   casting: {ability: constitution, dc: 13}, icon: caster, tags: [speaks, hands], temper: -3,
   sound: a gargling chuckle,
   actions: {
     claw: {attack: 5, reach: 5, does: {damage: 2d6+3, kind: slashing}},
     death glare: {save: wisdom, dc: 11, range: 30, needs: frightened, recharge: 5,
       does: [{does: fell, when: at most 20}, {damage: 3d8, kind: psychic, when: not at most 20}]},
     illusory appearance: {casts: disguise self}},
   about: "Weed for hair, and a face like a drowning."}
seahorse:
  {size: tiny, type: beast, challenge: 0, armour: 12, health: 1, hit_dice: 1d4-1, initiative: 1,
   speed: {walk: 5, swim: 20}, scores: [1, 12, 8, 1, 10, 2], saves: [-5, 1, -1, -5, 0, -4],
   skills: {perception: 2, stealth: 5}, traits: water breathing, icon: serpent, tags: silent,
   morale: 5, temper: 2,
   actions: {
     bubble dash: {aim: self, needs: i am in water, does: [{move: 1}, {condition: disengaged,
       until: start of my turn}]}},
   about: "It holds on to a weed, and hopes."}
shadow:
  {size: medium, type: undead, alignment: chaotic, challenge: 0.5, armour: 12, health: 27,
   hit_dice: 5d8+5, initiative: 2, speed: {walk: 40}, scores: [6, 14, 13, 6, 10, 8],
   saves: [-2, 2, 1, -2, 0, -1], skills: {stealth: 6}, senses: {darkvision: 60},
   resists: [acid, cold, fire, lightning, thunder], vulnerable: radiant,
   immune: [necrotic, poison, exhaustion, frightened, grappled, paralyzed, petrified, poisoned,
     prone, restrained, unconscious], traits: [amorphous, sunlight weakness], icon: spirit,
   tactic: hunter, tags: [undead, silent, lurks], morale: 12, temper: -4,
   actions: {
     draining swipe: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: necrotic},
       {drain: strength, by: 1d4}], leaves: "the slain rising as shadows"},
     shadow stealth: {time: bonus, needs: not i am in bright light, makes: hide}},
   about: "One too many on the wall."}
shambling mound:
  {size: large, type: plant, challenge: 5, armour: 15, health: 110, hit_dice: 13d10+39,
   initiative: -1, speed: {walk: 30, swim: 20}, scores: [18, 8, 16, 5, 10, 5],
   saves: [4, -1, 3, -3, 0, -3], skills: {stealth: 3}, senses: {blindsight: 60},
   resists: [cold, fire], immune: [lightning, deafened, exhaustion], traits: lightning absorption,
   multiattack: [[charged tendril, charged tendril, charged tendril | engulf]], icon: fungus,
   morale: 9, sound: sodden dragging,
   actions: {
     charged tendril: {attack: 7, reach: 10, does: [{damage: 1d6+4, kind: bludgeoning},
       {damage: 2d4, kind: lightning}, {pull: 5, when: medium or smaller}]},
     engulf: {save: strength, dc: 15, reach: 5, needs: medium or smaller,
       does: {condition: grappled, escape: 14, grip: true, along: [blinded, restrained],
       hurts: 3d6, kind: lightning}}},
   about: "The compost heap is coming this way."}
shield guardian:
  {size: large, type: construct, challenge: 7, armour: 17, health: 142, hit_dice: 15d10+60,
   initiative: -1, speed: {walk: 30}, scores: [18, 8, 18, 7, 10, 3], saves: [4, -1, 4, -2, 0, -4],
   senses: {darkvision: 60, blindsight: 10},
   immune: [poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned],
   traits: [bound, regeneration 10, spell storing], multiattack: [[fist, fist]], icon: construct,
   tags: [hands, mindless], morale: 12, temper: -6, sound: ponderous steps,
   actions: {
     fist: {attack: 7, reach: 10, does: [{damage: 2d6+4, kind: bludgeoning},
       {damage: 2d6, kind: force}]},
     protection: {time: reaction, ruling: true,
       about: "It adds 5 to the armour class of its master, if beside it."}},
   about: "It stands wherever the blow would fall."}
shrieker fungus:
  {size: medium, type: plant, challenge: 0, armour: 5, health: 13, hit_dice: 3d8, initiative: -5,
   speed: {walk: 5}, scores: [1, 1, 10, 1, 3, 1], saves: [-5, -5, 0, -5, -4, -5],
   senses: {blindsight: 30}, icon: fungus, tags: [mindless, silent], morale: 12,
   plural: shrieker fungi,
   actions: {
     shriek: {time: reaction, ruling: true,
       about: "Light or movement within 30 feet sets it screaming for a minute."}},
   about: "A fat mushroom, full of holes, drawing breath."}
silver dragon wyrmling:
  {size: medium, type: dragon, alignment: lawful, challenge: 2, armour: 17, health: 45,
   hit_dice: 6d8+18, initiative: 2, speed: {walk: 30, fly: 60}, scores: [19, 10, 17, 12, 11, 15],
   saves: [4, 2, 3, 1, 2, 2], skills: {perception: 4, stealth: 2},
   senses: {darkvision: 60, blindsight: 10}, immune: cold, multiattack: [[rend, rend]],
   icon: dragon, tags: speaks, temper: 2, sound: small claws and hissing,
   actions: {
     rend: {attack: 6, reach: 5, does: {damage: 1d10+4, kind: piercing}},
     cold breath: {save: constitution, dc: 13, area: cone, size: 15, halves: true, recharge: 5,
       does: {damage: 4d8, kind: cold}},
     paralyzing breath: {save: constitution, dc: 13, area: cone, size: 15,
       does: {condition: incapacitated, repeats: true, worsens: paralyzed, worse_repeats: true,
       worse_lasts: 1 minute}}},
   about: "Bright as a new coin, and eager to help."}
skeleton:
  {size: medium, type: undead, alignment: lawful, challenge: 0.25, armour: 14, health: 13,
   hit_dice: 2d8+4, initiative: 3, speed: {walk: 30}, scores: [10, 16, 15, 6, 8, 5],
   saves: [0, 3, 2, -2, -1, -3], senses: {darkvision: 60}, vulnerable: bludgeoning,
   immune: [poison, exhaustion, poisoned], icon: undead,
   tags: [hands, armed, undead, mindless, silent], morale: 12, temper: -6,
   actions: {
     shortsword: {attack: 5, reach: 5, does: {damage: 1d6+3, kind: piercing}},
     shortbow: {attack: 5, range: 80, long: 320, does: {damage: 1d6+3, kind: piercing}}},
   about: "Still at its post, with nothing else left."}
solar:
  {size: large, type: celestial, alignment: lawful, challenge: 21, armour: 21, health: 297,
   hit_dice: 22d10+176, initiative: 20, speed: {walk: 50, fly: 150},
   scores: [26, 22, 26, 25, 25, 30], saves: [8, 6, 8, 7, 7, 10], skills: {perception: 14},
   senses: {truesight: 120}, immune: [poison, radiant, charmed, exhaustion, frightened, poisoned],
   traits: [divine awareness, exalted restoration, magic resistance], legendary_resistance: 4,
   legendary_actions: 3,
   casting: {ability: charisma, dc: 25, spells: {detect evil and good: 0, commune: 1,
     control weather: 1, dispel evil and good: 1, resurrection: 1}},
   multiattack: [[flying sword, flying sword | slaying bow]], icon: flier,
   tags: [speaks, hands, armed], morale: 12, temper: 3, sound: a far-off choir,
   actions: {
     flying sword: {attack: 15, reach: 10, range: 120, does: [{damage: 4d6+8, kind: slashing},
       {damage: 8d8, kind: radiant}]},
     slaying bow: {save: dexterity, dc: 21, range: 600, does: [{does: kill, when: at most 100},
       {damage: 4d8+6, kind: piercing, when: not at most 100},
       {damage: 8d8, kind: radiant, when: not at most 100}]},
     divine aid: {time: bonus, uses: 3, casts: [cure wounds 2, lesser restoration, remove curse]},
     blinding gaze: {time: legendary, save: constitution, dc: 25, range: 120, once_a_round: true,
       does: {condition: blinded, lasts: 1 minute}},
     radiant teleport: {time: legendary, aim: self, does: {teleport: 60}, then: {save: dexterity,
       dc: 25, area: emanation, size: 10, halves: true, does: {damage: 2d10, kind: radiant}}}},
   about: "It is like trying to look at noon."}
specter:
  {size: medium, type: undead, alignment: chaotic, challenge: 1, armour: 12, health: 22,
   hit_dice: 5d8, initiative: 2, speed: {walk: 30, fly: 50}, scores: [1, 14, 11, 10, 10, 11],
   saves: [-5, 2, 0, 0, 0, 0], senses: {darkvision: 60},
   resists: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder],
   immune: [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
     restrained, unconscious], traits: [incorporeal movement, sunlight sensitivity], icon: spirit,
   tactic: hunter, tags: [undead, silent], morale: 12, temper: -4,
   actions: {
     life drain: {attack: 4, reach: 5, does: {damage: 2d6, kind: necrotic, drains: true}}},
   about: "All that remains is the hatred."}
sphinx of lore:
  {size: large, type: celestial, alignment: lawful, challenge: 11, armour: 17, health: 170,
   hit_dice: 20d10+60, initiative: 10, speed: {walk: 40, fly: 60},
   scores: [18, 15, 16, 18, 18, 18], saves: [4, 2, 3, 4, 4, 4],
   skills: {arcana: 12, history: 12, perception: 8, religion: 12}, senses: {truesight: 120},
   resists: [necrotic, radiant], immune: [psychic, charmed, frightened], traits: inscrutable,
   legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: intelligence, dc: 16, spells: {detect magic: 0, identify: 0, mage hand: 0,
     minor illusion: 0, prestidigitation: 0, dispel magic: 1, legend lore: 1, locate object: 1,
     plane shift: 1, remove curse: 1, tongues: 1}}, multiattack: [[claw, claw, claw]],
   icon: flier, tags: speaks, morale: 10, sound: a measured question, plural: sphinxes of lore,
   actions: {
     claw: {attack: 8, reach: 5, does: {damage: 3d6+4, kind: slashing}},
     mind-rending roar: {save: wisdom, dc: 16, area: emanation, size: 300, spares: true,
       recharge: 5, does: [{damage: 10d6, kind: psychic}, {condition: incapacitated,
       until: start of my turn}]},
     arcane prowl: {time: legendary, moves: 0.75, makes: claw,
       leaves: "that the move is a teleport"},
     weight of years: {time: legendary, save: constitution, dc: 16, range: 120, once_a_round: true,
       does: {does: exhaust}}},
   about: "It knows the answer. It wants to know if you do."}
sphinx of valor:
  {size: large, type: celestial, alignment: lawful, challenge: 17, armour: 17, health: 199,
   hit_dice: 19d10+95, initiative: 12, speed: {walk: 40, fly: 60},
   scores: [22, 10, 20, 16, 23, 18], saves: [6, 6, 11, 9, 12, 4],
   skills: {arcana: 9, perception: 12, religion: 15}, senses: {truesight: 120},
   resists: [necrotic, radiant], immune: [psychic, charmed, frightened], traits: inscrutable,
   legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: wisdom, dc: 20, spells: {detect evil and good: 0, thaumaturgy: 0,
     detect magic: 1, dispel magic: 1, greater restoration: 1, heroes' feast: 1,
     zone of truth: 1}}, multiattack: [[claw, claw, roar]], icon: flier, tags: speaks, morale: 10,
   sound: "slow, great breaths", plural: sphinxes of valor,
   actions: {
     claw: {attack: 12, reach: 5, does: {damage: 4d6+6, kind: slashing}},
     roar: {save: wisdom, dc: 20, area: emanation, size: 500, spares: true, uses: 3,
       options: {first: {does: {condition: frightened, lasts: 1 minute}},
       second: {does: {condition: paralyzed, repeats: true, lasts: 1 minute}},
       third: {save: constitution, halves: true, does: [{damage: 8d10, kind: thunder},
       {condition: prone}]}}, leaves: "that the three roars come in order"},
     arcane prowl: {time: legendary, moves: 0.75, makes: claw,
       leaves: "that the move is a teleport"},
     weight of years: {time: legendary, save: constitution, dc: 16, range: 120, once_a_round: true,
       does: {does: exhaust}}},
   about: "Its roar sorts the brave from the rest."}
sphinx of wonder:
  {size: tiny, type: celestial, alignment: lawful, challenge: 1, armour: 13, health: 24,
   hit_dice: 7d4+7, initiative: 3, speed: {walk: 20, fly: 40}, scores: [6, 17, 13, 15, 12, 11],
   saves: [-2, 3, 1, 2, 1, 0], skills: {arcana: 4, religion: 4, stealth: 5},
   senses: {darkvision: 60}, resists: [necrotic, psychic, radiant], traits: magic resistance,
   icon: flier, tags: speaks, temper: 3, sound: a curious trill, plural: sphinxes of wonder,
   actions: {
     rend: {attack: 5, reach: 5, does: [{damage: 1d4+3, kind: slashing},
       {damage: 2d6, kind: radiant}]},
     burst of ingenuity: {time: reaction, uses: 2, ruling: true,
       about: "It adds 2 to a check or a save made within 30 feet."}},
   about: "A winged kitten with stars in its fur."}
spider:
  {size: tiny, type: beast, challenge: 0, armour: 12, health: 1, hit_dice: 1d4-1, initiative: 2,
   speed: {walk: 20, climb: 20}, scores: [2, 14, 8, 1, 10, 2], saves: [-4, 2, -1, -5, 0, -4],
   skills: {stealth: 4}, senses: {darkvision: 30}, traits: [spider climb, web walker],
   icon: spider, tags: silent, morale: 5, temper: 2,
   actions: {
     bite: {attack: 4, reach: 5, does: [{damage: 1, kind: piercing},
       {damage: 1d4, kind: poison}]}},
   about: "A speck on a thread."}
spirit naga:
  {size: large, type: fiend, alignment: chaotic, challenge: 8, armour: 17, health: 135,
   hit_dice: 18d10+36, initiative: 3, speed: {walk: 40}, scores: [18, 17, 14, 16, 15, 16],
   saves: [4, 6, 5, 3, 5, 6], senses: {darkvision: 60}, immune: [poison, charmed, poisoned],
   traits: fiendish restoration,
   casting: {ability: intelligence, dc: 14, spells: {detect magic: 0, mage hand: 0,
     minor illusion: 0, water breathing: 0, detect thoughts: 2, dimension door: 2,
     hold person 3: 2, lightning bolt 4: 2}},
   multiattack: [[bite | necrotic ray, bite | necrotic ray, bite | necrotic ray]], icon: serpent,
   tags: speaks, morale: 9, temper: -3, sound: a dry slither,
   actions: {
     bite: {attack: 7, reach: 10, does: [{damage: 1d6+4, kind: piercing},
       {damage: 4d6, kind: poison}]},
     necrotic ray: {attack: 6, range: 60, does: {damage: 6d6, kind: necrotic}}},
   about: "It remembers everyone who has killed it."}
sprite:
  {size: tiny, type: fey, challenge: 0.25, armour: 15, health: 10, hit_dice: 4d4, initiative: 4,
   speed: {walk: 10, fly: 40}, scores: [3, 18, 10, 14, 13, 11], saves: [-4, 4, 0, 2, 1, 0],
   skills: {perception: 3, stealth: 8}, casting: {ability: charisma}, icon: flier, tactic: archer,
   tags: [speaks, hands, armed], morale: 7, temper: 2, sound: a tiny whirr,
   actions: {
     needle sword: {attack: 6, reach: 5, does: {damage: 1d4+4, kind: piercing}},
     enchanting bow: {attack: 6, range: 40, long: 160, does: [{damage: 1, kind: piercing},
       {condition: charmed, until: start of my turn}]},
     heart sight: {save: charisma, dc: 10, reach: 5, ruling: true,
       about: "It reads a creature's feelings and alignment."},
     invisibility: {aim: self, casts: invisibility}},
   about: "A finger's length of stern justice."}
spy:
  {size: medium, type: humanoid, challenge: 1, armour: 12, health: 27, hit_dice: 6d8,
   initiative: 4, speed: {walk: 30, climb: 30}, scores: [10, 15, 10, 12, 14, 16],
   saves: [0, 2, 0, 1, 2, 3],
   skills: {deception: 5, insight: 4, investigation: 5, perception: 6, sleight of hand: 4,
     stealth: 6}, icon: thief, tactic: skirmisher, tags: [speaks, hands, armed, silent],
   plural: spies,
   actions: {
     shortsword: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: piercing},
       {damage: 2d6, kind: poison}]},
     hand crossbow: {attack: 4, range: 30, long: 120, does: [{damage: 1d6+2, kind: piercing},
       {damage: 2d6, kind: poison}]},
     cunning action: {time: bonus, makes: [dash, disengage, hide]}},
   about: "Nobody in particular, with great skill."}
steam mephit:
  {size: small, type: elemental, challenge: 0.25, armour: 10, health: 17, hit_dice: 5d6,
   initiative: 0, speed: {walk: 30, fly: 30}, scores: [5, 11, 10, 11, 10, 12],
   saves: [-3, 0, 0, 0, 0, 1], skills: {stealth: 2}, senses: {darkvision: 60},
   immune: [fire, poison, exhaustion, poisoned],
   traits: [blurred form, death burst (steam mephit)], icon: flier, tags: [speaks, hands],
   morale: 6, temper: -2, sound: whistling,
   actions: {
     claw: {attack: 2, reach: 5, does: [{damage: 1d4, kind: slashing}, {damage: 1d4, kind: fire}]},
     steam breath: {save: constitution, dc: 10, area: cone, size: 15, halves: true, recharge: 6,
       does: [{damage: 2d4, kind: fire}, {condition: hobbled, until: end of my turn}]}},
   about: "A bossy little kettle."}
stirge:
  {size: tiny, type: monstrosity, challenge: 0.125, armour: 13, health: 5, hit_dice: 2d4,
   initiative: 3, speed: {walk: 10, fly: 40}, scores: [4, 16, 11, 2, 8, 6],
   saves: [-3, 3, 0, -4, -1, -2], senses: {darkvision: 60}, icon: flier, tactic: hunter,
   morale: 7, temper: -2, sound: a thin whine,
   actions: {
     proboscis: {attack: 5, reach: 5, needs: not in my grip,
       does: [{damage: 1d6+3, kind: piercing}, {condition: clung to, escape: 1, grip: true,
       hurts: 2d4, kind: necrotic}]}},
   about: "A flying needle with a belly to fill."}
stone giant:
  {size: huge, type: giant, challenge: 7, armour: 17, health: 126, hit_dice: 11d12+55,
   initiative: 5, speed: {walk: 40}, scores: [23, 15, 20, 10, 12, 9], saves: [6, 5, 8, 0, 4, -1],
   skills: {athletics: 12, perception: 4, stealth: 5}, senses: {darkvision: 60},
   multiattack: [[stone club | boulder, stone club | boulder]], icon: giant,
   tags: [speaks, hands, armed], morale: 9, sound: a chisel tapping,
   actions: {
     stone club: {attack: 9, reach: 15, does: {damage: 3d10+6, kind: bludgeoning}},
     boulder: {attack: 9, range: 60, long: 240, does: [{damage: 2d8+6, kind: bludgeoning},
       {condition: prone, when: large or smaller}]},
     deflect missile: {time: reaction, trigger: ranged hit, recharge: 5, soaks: 1d10+6,
       leaves: "hurling back a missile that it stops (DC 17 Dexterity, 1d10+6 force)"}},
   about: "Lean, grey, and sure that you are a dream."}
stone golem:
  {size: large, type: construct, challenge: 10, armour: 18, health: 220, hit_dice: 21d10+105,
   initiative: 3, speed: {walk: 30}, scores: [22, 9, 20, 3, 11, 1], saves: [6, -1, 5, -4, 0, -5],
   senses: {darkvision: 120},
   immune: [poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned],
   traits: [immutable form, magic resistance], casting: {ability: constitution, dc: 17},
   multiattack: [[slam | force bolt, slam | force bolt]], icon: construct,
   tags: [hands, mindless], morale: 12, temper: -6, sound: ponderous steps,
   actions: {
     slam: {attack: 10, reach: 5, does: [{damage: 2d8+6, kind: bludgeoning},
       {damage: 2d8, kind: force}]},
     force bolt: {attack: 9, range: 120, does: {damage: 4d10, kind: force}},
     slow: {time: bonus, recharge: 5, casts: slow}},
   about: "The monument steps down."}
storm giant:
  {size: huge, type: giant, alignment: chaotic, challenge: 13, armour: 16, health: 230,
   hit_dice: 20d12+100, initiative: 7, speed: {walk: 50, fly: 25, swim: 50},
   scores: [29, 14, 20, 16, 20, 18], saves: [14, 2, 10, 3, 10, 9],
   skills: {arcana: 8, athletics: 14, history: 8, perception: 10},
   senses: {darkvision: 120, truesight: 30}, resists: cold, immune: [lightning, thunder],
   traits: amphibious,
   casting: {ability: wisdom, dc: 18, spells: {detect magic: 0, light: 0, control weather: 1}},
   multiattack: [[storm sword | thunderbolt, storm sword | thunderbolt]], icon: giant,
   tags: [speaks, hands, armed], morale: 10, temper: 2, sound: distant thunder,
   actions: {
     storm sword: {attack: 14, reach: 10, does: [{damage: 4d6+9, kind: slashing},
       {damage: 3d8, kind: lightning}]},
     thunderbolt: {attack: 14, range: 500, does: [{damage: 2d12+9, kind: lightning},
       {condition: blinded, until: start of my turn}, {condition: deafened,
       until: start of my turn}]},
     lightning storm: {save: dexterity, dc: 18, range: 500, area: sphere, size: 10, halves: true,
       recharge: 5, does: {damage: 10d10, kind: lightning}}},
   about: "It broods, and the sky agrees."}
succubus:
  {size: medium, type: fiend, challenge: 4, armour: 15, health: 71, hit_dice: 13d8+13,
   initiative: 3, speed: {walk: 30, fly: 60}, scores: [8, 17, 13, 15, 12, 20],
   saves: [-1, 3, 1, 2, 1, 5],
   skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7},
   senses: {darkvision: 60}, resists: [cold, fire, poison, psychic], traits: incubus form,
   casting: {ability: charisma, dc: 15}, multiattack: [[fiendish touch, charm | draining kiss]],
   icon: person, tags: [speaks, hands], morale: 9, temper: -2, sound: a low laugh,
   plural: succubi,
   actions: {
     fiendish touch: {attack: 7, reach: 5, does: {damage: 2d10+5, kind: psychic}},
     charm: {casts: dominate person 8},
     draining kiss: {save: constitution, dc: 15, reach: 5, halves: true, needs: charmed,
       does: {damage: 3d8, kind: psychic, drains: true, even_so: true}},
     shape-shift: {time: bonus, ruling: true, about: "It takes another shape, or its own again."}},
   about: "Just what you always wanted."}
swarm of bats:
  {size: large, type: beast, challenge: 0.25, armour: 12, health: 11, hit_dice: 2d10,
   initiative: 2, speed: {walk: 5, fly: 30}, scores: [5, 15, 10, 2, 12, 4],
   saves: [-3, 2, 0, -4, 1, -3], senses: {blindsight: 60},
   resists: [bludgeoning, piercing, slashing],
   immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned],
   traits: swarm, icon: flier, morale: 10, temper: -2, sound: a storm of squeaks,
   plural: swarms of bats,
   actions: {
     bites: {attack: 4, reach: 5, does: [{damage: 2d4, kind: piercing, when: not i am bloodied},
       {damage: 1d4, kind: piercing, when: i am bloodied}]}},
   about: "The ceiling comes apart."}
swarm of crawling claws:
  {size: medium, type: undead, challenge: 3, armour: 12, health: 49, hit_dice: 11d8,
   initiative: 2, speed: {walk: 30, climb: 30}, scores: [14, 14, 11, 5, 10, 4],
   saves: [2, 2, 0, -3, 0, -3], senses: {blindsight: 30},
   resists: [bludgeoning, piercing, slashing],
   immune: [necrotic, poison, charmed, exhaustion, frightened, grappled, incapacitated, paralyzed,
     petrified, poisoned, prone, restrained, stunned], traits: swarm, icon: undead,
   tags: [undead, mindless], morale: 12, temper: -6, sound: fingernails on stone,
   plural: swarms of crawling claws,
   actions: {
     swarm of grasping hands: {attack: 4, reach: 5,
       does: [{damage: 4d8+2, kind: necrotic, when: not i am bloodied},
       {damage: 2d8+2, kind: necrotic, when: i am bloodied}, {condition: prone,
       when: medium or smaller}]}},
   about: "Severed hands, scuttling like crabs."}
swarm of insects:
  {size: medium, type: beast, challenge: 0.5, armour: 11, health: 19, hit_dice: 3d8+6,
   initiative: 1, speed: {walk: 20, fly: 20}, scores: [3, 13, 14, 1, 7, 1],
   saves: [-4, 1, 2, -5, -2, -5], senses: {blindsight: 30},
   resists: [bludgeoning, piercing, slashing],
   immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned],
   traits: [spider climb, swarm], icon: insect, morale: 10, temper: -2, sound: a seething buzz,
   plural: swarms of insects,
   actions: {
     bites: {attack: 3, reach: 5, does: [{damage: 2d4+1, kind: poison, when: not i am bloodied},
       {damage: 1d4+1, kind: poison, when: i am bloodied}]}},
   about: "The floor is moving, and climbing your legs."}
swarm of piranhas:
  {size: medium, type: beast, challenge: 1, armour: 13, health: 28, hit_dice: 8d8-8,
   initiative: 3, speed: {walk: 5, swim: 40}, scores: [13, 16, 9, 1, 7, 2],
   saves: [1, 3, -1, -5, -2, -4], senses: {darkvision: 60},
   resists: [bludgeoning, piercing, slashing],
   immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned],
   traits: [swarm, water breathing], icon: serpent, morale: 10, temper: -2, sound: churning water,
   plural: swarms of piranhas,
   actions: {
     bites: {attack: 5, reach: 5, advantage_if: hurt,
       does: [{damage: 2d4+3, kind: piercing, when: not i am bloodied},
       {damage: 1d4+3, kind: piercing, when: i am bloodied}]}},
   about: "The water boils, briefly."}
swarm of rats:
  {size: medium, type: beast, challenge: 0.25, armour: 10, health: 14, hit_dice: 4d8-4,
   initiative: 0, speed: {walk: 30, climb: 30}, scores: [9, 11, 9, 2, 10, 3],
   saves: [-1, 0, -1, -4, 0, -4], senses: {darkvision: 30},
   resists: [bludgeoning, piercing, slashing],
   immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned],
   traits: swarm, icon: vermin, morale: 10, temper: -2, sound: a tide of squeaking,
   plural: swarms of rats,
   actions: {
     bites: {attack: 2, reach: 5, does: [{damage: 2d4, kind: piercing, when: not i am bloodied},
       {damage: 1d4, kind: piercing, when: i am bloodied}]}},
   about: "A grey carpet with a thousand teeth."}
swarm of ravens:
  {size: medium, type: beast, challenge: 0.25, armour: 12, health: 11, hit_dice: 2d8+2,
   initiative: 2, speed: {walk: 10, fly: 50}, scores: [6, 14, 12, 5, 12, 6],
   saves: [-2, 2, 1, -3, 1, -2], skills: {perception: 5},
   resists: [bludgeoning, piercing, slashing],
   immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned],
   traits: swarm, icon: flier, morale: 10, temper: -2, sound: a din of cawing,
   plural: swarms of ravens,
   actions: {
     beaks: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: piercing, when: not i am bloodied},
       {damage: 1d4, kind: piercing, when: i am bloodied}]},
     cacophony: {save: wisdom, dc: 10, reach: 5, recharge: 6, does: {condition: deafened,
       until: start of my turn, along: mobbed}}},
   about: "A black gale that goes for the eyes."}
swarm of venomous snakes:
  {size: medium, type: beast, challenge: 2, armour: 14, health: 36, hit_dice: 8d8, initiative: 4,
   speed: {walk: 30, swim: 30}, scores: [8, 18, 11, 1, 10, 3], saves: [-1, 4, 0, -5, 0, -4],
   senses: {blindsight: 10}, traits: swarm, icon: serpent, morale: 10, temper: -2,
   sound: a dry slither, plural: swarms of venomous snakes,
   actions: {
     bites: {attack: 6, reach: 5, does: [{damage: 1d8+4, kind: piercing, when: not i am bloodied},
       {damage: 1d4+4, kind: piercing, when: i am bloodied}, {damage: 3d6, kind: poison}]}},
   about: "A knot that unties itself towards you."}
tarrasque:
  {size: gargantuan, type: monstrosity, challenge: 30, armour: 25, health: 697,
   hit_dice: 34d20+340, initiative: 18, speed: {walk: 60, climb: 60, burrow: 40},
   scores: [30, 11, 30, 3, 11, 11], saves: [10, 9, 10, 5, 9, 9], skills: {perception: 9},
   senses: {blindsight: 120}, resists: [bludgeoning, piercing, slashing],
   immune: [fire, poison, charmed, deafened, frightened, paralyzed, poisoned],
   traits: [magic resistance, reflective carapace, siege monster], legendary_resistance: 6,
   legendary_actions: 3, multiattack: [[bite, claw | tail, claw | tail, claw | tail]],
   icon: dragon, morale: 12, temper: -6, sound: the earth shaking,
   actions: {
     bite: {attack: 19, reach: 15, does: [{damage: 4d12+10, kind: piercing}, {condition: grappled,
       escape: 20, grip: true, along: restrained}], leaves: "the bar on teleporting"},
     claw: {attack: 19, reach: 15, does: {damage: 4d8+10, kind: slashing}},
     tail: {attack: 19, reach: 30, does: [{damage: 3d8+10, kind: bludgeoning}, {condition: prone,
       when: huge or smaller}]},
     thunderous bellow: {save: constitution, dc: 27, area: cone, size: 150, halves: true,
       recharge: 5, does: [{damage: 12d12, kind: thunder}, {condition: deafened,
       until: end of its turn}, {condition: frightened, until: end of its turn}]},
     swallow: {time: bonus, save: strength, dc: 27, reach: 15, needs: [in my grip,
       large or smaller, not swallowed], does: [{cure: grappled}, {condition: swallowed,
       grip: true, along: [blinded, restrained], hurts: 16d6, kind: acid}],
       leaves: "its DC 20 Constitution save to keep its meals down, after 60 damage from within in a turn"},
     onslaught: {time: legendary, moves: 0.5, makes: [claw, tail]},
     world-shaking movement: {time: legendary, moves: 1, area: emanation, size: 60,
       once_a_round: true, does: [{does: distract}, {condition: prone, when: medium or smaller}]}},
   about: "Maps are redrawn after it wakes."}
tiger:
  {size: large, type: beast, challenge: 1, armour: 13, health: 30, hit_dice: 4d10+8,
   initiative: 3, speed: {walk: 40}, scores: [17, 16, 14, 3, 12, 8], saves: [3, 3, 2, -4, 1, -1],
   skills: {perception: 3, stealth: 7}, senses: {darkvision: 60}, icon: beast, tactic: hunter,
   tags: silent, temper: -1,
   actions: {
     rend: {attack: 5, reach: 5, does: [{damage: 2d6+3, kind: slashing}, {condition: prone,
       when: large or smaller}]},
     nimble escape: {time: bonus, makes: [disengage, hide]}},
   about: "The long grass has stripes."}
tough:
  {size: medium, type: humanoid, challenge: 0.5, armour: 12, health: 32, hit_dice: 5d8+10,
   initiative: 1, speed: {walk: 30}, scores: [15, 12, 14, 10, 10, 11], saves: [2, 1, 2, 0, 0, 0],
   traits: pack tactics, icon: person, tactic: pack, tags: [speaks, hands, armed], morale: 7,
   temper: -1, sound: coarse laughter,
   actions: {
     mace: {attack: 4, reach: 5, does: {damage: 1d6+2, kind: bludgeoning}},
     heavy crossbow: {attack: 3, range: 100, long: 400, does: {damage: 1d10+1, kind: piercing}}},
   about: "Cracks knuckles for a living."}
tough boss:
  {size: medium, type: humanoid, challenge: 4, armour: 16, health: 82, hit_dice: 11d8+33,
   initiative: 2, speed: {walk: 30}, scores: [17, 14, 16, 11, 10, 11], saves: [5, 2, 5, 0, 0, 2],
   traits: pack tactics, multiattack: [[warhammer | heavy crossbow, warhammer | heavy crossbow]],
   icon: person, tactic: pack, tags: [speaks, hands, armed], morale: 9, temper: -1,
   sound: a quiet threat, plural: tough bosses,
   actions: {
     warhammer: {attack: 5, reach: 5, does: [{damage: 2d8+3, kind: bludgeoning}, {push: 10,
       when: large or smaller}]},
     heavy crossbow: {attack: 4, range: 100, long: 400, does: {damage: 2d10+2, kind: piercing}}},
   about: "Speaks quietly, because everyone listens."}
treant:
  {size: huge, type: plant, alignment: chaotic, challenge: 9, armour: 16, health: 138,
   hit_dice: 12d12+60, initiative: 3, speed: {walk: 30}, scores: [23, 8, 21, 12, 16, 12],
   saves: [6, -1, 5, 1, 3, 1], resists: [bludgeoning, piercing], vulnerable: fire,
   traits: siege monster, multiattack: [[slam, slam]], icon: fungus, tags: [speaks, hands],
   morale: 9, temper: 2, sound: "a slow, woody voice",
   actions: {
     slam: {attack: 10, reach: 5, does: {damage: 3d6+6, kind: bludgeoning}},
     hail of bark: {attack: 10, range: 180, does: {damage: 4d10+6, kind: piercing}},
     animate trees: {uses: 1, ruling: true,
       about: "Two trees nearby wake, and fight as treants."}},
   about: "Slow to anger, and it has seen your axe."}
triceratops:
  {size: huge, type: beast, challenge: 5, armour: 14, health: 114, hit_dice: 12d12+36,
   initiative: -1, speed: {walk: 50}, scores: [22, 9, 17, 2, 11, 5], saves: [6, -1, 3, -4, 0, -3],
   multiattack: [[gore, gore]], icon: beast, morale: 9, sound: heavy tramping,
   plural: triceratopses,
   actions: {
     gore: {attack: 9, reach: 5, does: [{damage: 2d12+6, kind: piercing},
       {damage: 2d8, kind: piercing, when: [huge or smaller, charged 20]}, {condition: prone,
       when: [huge or smaller, charged 20]}]}},
   about: "Three lances and a shield, on four legs."}
troll:
  {size: large, type: giant, alignment: chaotic, challenge: 5, armour: 15, health: 94,
   hit_dice: 9d10+45, initiative: 1, speed: {walk: 30}, scores: [18, 13, 20, 7, 9, 7],
   saves: [4, 1, 5, -2, -1, -2], skills: {perception: 5}, senses: {darkvision: 60},
   traits: [loathsome limbs, regeneration 15], multiattack: [[rend, rend, rend]], icon: giant,
   tags: [speaks, hands], morale: 10, temper: -3, sound: slurping and snuffling,
   actions: {
     rend: {attack: 7, reach: 10, does: {damage: 2d6+4, kind: slashing}},
     charge: {time: bonus, aim: self, does: {move: 0.5}}},
   about: "It picks up its arm and puts it back on."}
troll limb:
  {size: small, type: giant, alignment: chaotic, challenge: 0.5, armour: 13, health: 14,
   hit_dice: 4d6, initiative: 1, speed: {walk: 20}, scores: [18, 12, 10, 1, 9, 1],
   saves: [4, 1, 0, -5, -1, -5], senses: {darkvision: 60}, traits: [regeneration 5, troll spawn],
   icon: giant, tags: mindless, morale: 12, temper: -6, sound: flopping and scratching,
   actions: {
     rend: {attack: 6, reach: 5, does: {damage: 2d4+4, kind: slashing}}},
   about: "It has not been told that the fight is over."}
tyrannosaurus rex:
  {size: huge, type: beast, challenge: 8, armour: 13, health: 136, hit_dice: 13d12+52,
   initiative: 3, speed: {walk: 50}, scores: [25, 10, 19, 2, 12, 9], saves: [10, 0, 4, -4, 4, -1],
   skills: {perception: 4}, multiattack: [[bite, tail]], icon: beast, morale: 9, temper: -1,
   sound: thudding footfalls, plural: tyrannosaurus rexes,
   actions: {
     bite: {attack: 10, reach: 10, does: [{damage: 4d12+7, kind: piercing}, {condition: grappled,
       escape: 17, grip: true, when: large or smaller, along: restrained}]},
     tail: {attack: 10, reach: 15, needs: not in my grip,
       does: [{damage: 4d8+7, kind: bludgeoning}, {condition: prone, when: huge or smaller}]}},
   about: "Ripples spread in every puddle."}
unicorn:
  {size: large, type: celestial, alignment: lawful, challenge: 5, armour: 12, health: 97,
   hit_dice: 13d10+26, initiative: 8, speed: {walk: 50}, scores: [18, 14, 15, 11, 17, 16],
   saves: [4, 2, 2, 0, 3, 3], senses: {darkvision: 60},
   immune: [poison, charmed, paralyzed, poisoned], traits: magic resistance,
   legendary_resistance: 3, legendary_actions: 3,
   casting: {ability: charisma, dc: 14, spells: {detect evil and good: 0, druidcraft: 0,
     calm emotions: 1, dispel evil and good: 1, entangle: 1, pass without trace: 1,
     word of recall: 1}}, multiattack: [[hooves, radiant horn]], icon: beast, tags: speaks,
   morale: 9, temper: 3, sound: hooves like bells,
   actions: {
     hooves: {attack: 7, reach: 5, does: {damage: 2d6+4, kind: bludgeoning}},
     radiant horn: {attack: 7, reach: 5, does: {damage: 1d10+4, kind: radiant}},
     unicorn's blessing: {time: bonus, uses: 3, casts: [cure wounds, lesser restoration]},
     charging horn: {time: legendary, moves: 0.5, makes: radiant horn,
       leaves: "that the move provokes no attacks"},
     shimmering shield: {time: legendary, aim: friend, range: 60, once_a_round: true,
       does: [{temporary: 3d6}, {condition: shimmering, until: end of my turn}]}},
   about: "The wood falls quiet and clean around it."}
vampire:
  {size: medium, type: undead, alignment: lawful, challenge: 13, armour: 16, health: 195,
   hit_dice: 23d8+92, initiative: 14, speed: {walk: 40, climb: 40},
   scores: [18, 18, 18, 17, 15, 18], saves: [4, 9, 9, 3, 7, 9],
   skills: {perception: 7, stealth: 9}, senses: {darkvision: 120}, resists: necrotic,
   traits: [misty escape, spider climb, vampire weakness], legendary_resistance: 3,
   legendary_actions: 3, casting: {ability: charisma, dc: 17},
   multiattack: [[grave strike, grave strike, bite]], icon: undead, tactic: hunter,
   tags: [speaks, hands, undead, silent], morale: 10, temper: -2,
   actions: {
     grave strike: {attack: 9, reach: 5, does: [{damage: 1d8+4, kind: bludgeoning},
       {damage: 2d6, kind: necrotic}, {condition: grappled, escape: 14, grip: true,
       when: large or smaller}]},
     bite: {save: constitution, dc: 17, reach: 5,
       needs: grappled or incapacitated or restrained or charmed,
       does: [{damage: 1d4+4, kind: piercing},
       {damage: 3d8, kind: necrotic, drains: true, feeds: 1}],
       leaves: "the slain rising as its spawn"},
     shape-shift: {time: bonus, ruling: true,
       about: "It becomes a bat or a mist, or itself again."},
     charm: {time: bonus, recharge: 5, casts: charm person,
       leaves: "that it lasts a day, and outlasts the bite"},
     deathless strike: {time: legendary, moves: 0.5, makes: grave strike},
     beguile: {time: legendary, once_a_round: true, casts: command}},
   about: "Perfect manners, and no breath behind them."}
vampire familiar:
  {size: medium, type: humanoid, challenge: 3, armour: 15, health: 65, hit_dice: 10d8+20,
   initiative: 5, speed: {walk: 30, climb: 30}, scores: [17, 16, 15, 10, 10, 14],
   saves: [3, 5, 2, 0, 2, 2], skills: {perception: 4, persuasion: 4, stealth: 7},
   senses: {darkvision: 60}, resists: necrotic, immune: charmed, traits: vampiric connection,
   multiattack: [[umbral dagger, umbral dagger]], icon: person, tactic: hunter,
   tags: [speaks, hands, armed], temper: -2, sound: "soft, hurried steps",
   actions: {
     umbral dagger: {attack: 5, reach: 5, range: 20, long: 60,
       does: [{damage: 1d4+3, kind: piercing}, {damage: 3d4, kind: necrotic}], then: {needs: down,
       does: [{does: stabilise}, {condition: poisoned, lasts: 1 hour, along: paralyzed}]}},
     deathless agility: {time: bonus, makes: [dash, disengage]}},
   about: "Pale, devoted and always wearing a scarf."}
vampire spawn:
  {size: medium, type: undead, challenge: 5, armour: 16, health: 90, hit_dice: 12d8+36,
   initiative: 3, speed: {walk: 30}, scores: [16, 16, 16, 11, 10, 12], saves: [3, 6, 3, 0, 3, 1],
   skills: {perception: 3, stealth: 6}, senses: {darkvision: 60}, resists: necrotic,
   traits: [spider climb, vampire weakness], multiattack: [[claw, claw, bite]], icon: undead,
   tactic: hunter, tags: [speaks, hands, undead, silent], morale: 9, temper: -2,
   actions: {
     claw: {attack: 6, reach: 5, does: [{damage: 2d4+3, kind: slashing}, {condition: grappled,
       escape: 13, grip: true, when: medium or smaller}]},
     bite: {save: constitution, dc: 14, reach: 5, needs: grappled or incapacitated or restrained,
       does: [{damage: 1d4+3, kind: piercing},
       {damage: 3d6, kind: necrotic, drains: true, feeds: 1}]},
     deathless agility: {time: bonus, makes: [dash, disengage]}},
   about: "Newly dead, and terribly thirsty."}
venomous snake:
  {size: tiny, type: beast, challenge: 0.125, armour: 12, health: 5, hit_dice: 2d4, initiative: 2,
   speed: {walk: 30, swim: 30}, scores: [2, 15, 11, 1, 10, 3], saves: [-4, 2, 0, -5, 0, -4],
   senses: {blindsight: 10}, icon: serpent, morale: 7, sound: a dry slither,
   actions: {
     bite: {attack: 4, reach: 5, does: [{damage: 1d4+2, kind: piercing},
       {damage: 1d6, kind: poison}]}},
   about: "Its colours are fair warning."}
violet fungus:
  {size: medium, type: plant, challenge: 0.25, armour: 5, health: 18, hit_dice: 4d8,
   initiative: -5, speed: {walk: 5}, scores: [3, 1, 10, 1, 3, 1], saves: [-4, -5, 0, -5, -4, -5],
   senses: {blindsight: 30}, multiattack: [[rotting touch, rotting touch]], icon: fungus,
   tags: [mindless, silent, lurks], morale: 12, temper: -6, plural: violet fungi,
   actions: {
     rotting touch: {attack: 2, reach: 10, does: {damage: 1d8, kind: necrotic}}},
   about: "A purple toadstool, feeling about."}
vrock:
  {size: large, type: fiend, alignment: chaotic, challenge: 6, armour: 15, health: 152,
   hit_dice: 16d10+64, initiative: 2, speed: {walk: 40, fly: 60}, scores: [17, 15, 18, 8, 13, 8],
   saves: [3, 5, 4, -1, 4, 2], senses: {darkvision: 120}, resists: [cold, fire, lightning],
   immune: [poison, poisoned], traits: [demonic restoration, magic resistance],
   multiattack: [[shred, shred]], icon: flier, tags: [speaks, hands], morale: 9, temper: -3,
   sound: a ragged screech,
   actions: {
     shred: {attack: 6, reach: 5, does: [{damage: 2d6+3, kind: piercing},
       {damage: 3d6, kind: poison}]},
     spores: {save: constitution, dc: 15, area: emanation, size: 20, recharge: 6,
       does: {condition: poisoned, repeats: true, hurts: 1d10, kind: poison},
       about: "Holy water washes them off, if the GM so rules."},
     stunning screech: {save: constitution, dc: 15, area: emanation, size: 20, needs: not fiend,
       uses: 1, does: [{damage: 3d6, kind: thunder}, {condition: stunned,
       until: end of my turn}]}},
   about: "A vulture demon, shedding spores and filth."}
vulture:
  {size: medium, type: beast, challenge: 0, armour: 10, health: 5, hit_dice: 1d8+1, initiative: 0,
   speed: {walk: 10, fly: 50}, scores: [7, 10, 13, 2, 12, 4], saves: [-2, 0, 1, -4, 1, -3],
   skills: {perception: 3}, traits: pack tactics, icon: flier, tactic: pack, morale: 5, temper: 2,
   sound: hoarse hissing,
   actions: {
     beak: {attack: 2, reach: 5, does: {damage: 1d4, kind: piercing}}},
   about: "It can wait."}
warhorse:
  {size: large, type: beast, challenge: 0.5, armour: 11, health: 19, hit_dice: 3d10+3,
   initiative: 1, speed: {walk: 60}, scores: [18, 12, 13, 2, 12, 7], saves: [4, 1, 1, -4, 3, -2],
   icon: beast, morale: 7, sound: stamping and snorts,
   actions: {
     hooves: {attack: 6, reach: 5, does: [{damage: 2d4+4, kind: bludgeoning},
       {damage: 2d4, kind: bludgeoning, when: [large or smaller, charged 20]}, {condition: prone,
       when: [large or smaller, charged 20]}]}},
   about: "It was taught to kick, and enjoyed the lessons."}
warhorse skeleton:
  {size: large, type: undead, alignment: lawful, challenge: 0.5, armour: 13, health: 22,
   hit_dice: 3d10+6, initiative: 1, speed: {walk: 60}, scores: [18, 12, 15, 2, 8, 5],
   saves: [4, 1, 2, -4, -1, -3], senses: {darkvision: 60}, vulnerable: bludgeoning,
   immune: [poison, exhaustion, poisoned], icon: undead, tags: [undead, mindless, silent],
   morale: 12, temper: -6,
   actions: {
     hooves: {attack: 6, reach: 5, does: [{damage: 1d6+4, kind: bludgeoning}, {condition: prone,
       when: [large or smaller, charged 20]}]}},
   about: "Rotten harness on a rattling gallop."}
warrior infantry:
  {size: medium, type: humanoid, challenge: 0.125, armour: 13, health: 9, hit_dice: 2d8,
   initiative: 0, speed: {walk: 30}, scores: [13, 11, 11, 8, 11, 8], saves: [1, 0, 0, -1, 0, -1],
   traits: pack tactics, icon: fighter, tactic: pack, tags: [speaks, hands, armed], morale: 7,
   sound: marching and grumbling, plural: warrior infantry,
   actions: {
     spear: {attack: 3, reach: 5, range: 20, long: 60, does: {damage: 1d6+1, kind: piercing}}},
   about: "A spear, a blister and a long way from home."}
warrior veteran:
  {size: medium, type: humanoid, challenge: 3, armour: 17, health: 65, hit_dice: 10d8+20,
   initiative: 3, speed: {walk: 30}, scores: [16, 13, 14, 10, 11, 10], saves: [3, 1, 2, 0, 0, 0],
   skills: {athletics: 5, perception: 2},
   multiattack: [[greatsword | heavy crossbow, greatsword | heavy crossbow]], icon: fighter,
   tags: [speaks, hands, armed], sound: a whetstone,
   actions: {
     greatsword: {attack: 5, reach: 5, does: {damage: 2d6+3, kind: slashing}},
     heavy crossbow: {attack: 3, range: 100, long: 400, does: {damage: 2d10+1, kind: piercing}},
     parry: {time: reaction, trigger: melee hit, guard: 2}},
   about: "Grey, scarred and wasting no movement."}
water elemental:
  {size: large, type: elemental, challenge: 5, armour: 14, health: 114, hit_dice: 12d10+48,
   initiative: 2, speed: {walk: 30, swim: 90}, scores: [18, 14, 18, 5, 10, 8],
   saves: [4, 2, 4, -3, 0, -1], senses: {darkvision: 60}, resists: [acid, fire],
   immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
     unconscious], traits: [freeze, water form], multiattack: [[slam, slam]], icon: spirit,
   tags: speaks, morale: 12, sound: surging water,
   actions: {
     slam: {attack: 7, reach: 5, does: [{damage: 2d8+4, kind: bludgeoning}, {condition: prone,
       when: medium or smaller}]},
     whelm: {save: strength, dc: 15, reach: 5, targets: 2, halves: true, recharge: 4,
       does: [{damage: 4d8+4, kind: bludgeoning}, {condition: grappled, escape: 14, grip: true,
       when: large or smaller, along: restrained, hurts: 2d8, kind: bludgeoning}],
       leaves: "the drowning, and a friend pulling the victim out"}},
   about: "A wave that does not fall back."}
weasel:
  {size: tiny, type: beast, challenge: 0, armour: 13, health: 1, hit_dice: 1d4-1, initiative: 3,
   speed: {walk: 30, climb: 30}, scores: [3, 16, 8, 2, 12, 3], saves: [-4, 3, -1, -4, 1, -4],
   skills: {acrobatics: 5, perception: 3, stealth: 5}, senses: {darkvision: 60}, icon: vermin,
   morale: 5, temper: 2, sound: chattering,
   actions: {
     bite: {attack: 5, reach: 5, does: {damage: 1, kind: piercing}}},
   about: "Quick, curious and up your sleeve."}
werebear:
  {size: medium, type: monstrosity, challenge: 5, armour: 15, health: 135, hit_dice: 18d8+54,
   initiative: 3, speed: {walk: 30, climb: 30}, scores: [19, 10, 17, 11, 12, 12],
   saves: [4, 0, 3, 0, 1, 1], skills: {perception: 7}, senses: {darkvision: 60},
   multiattack: [[handaxe | rend, handaxe | rend | bite]], icon: beast,
   tags: [speaks, hands, armed], morale: 9, temper: 2, sound: a rumbling sigh,
   actions: {
     bite: {attack: 7, reach: 5, does: {damage: 2d12+4, kind: piercing}, then: {save: constitution,
       dc: 14, needs: humanoid, does: {condition: accursed}},
       leaves: "the curse, which turns the victim at 0 hit points"},
     handaxe: {attack: 7, reach: 5, range: 20, long: 60, does: {damage: 3d6+4, kind: slashing}},
     rend: {attack: 7, reach: 5, does: {damage: 2d8+4, kind: slashing}},
     shape-shift: {time: bonus, ruling: true, about: "It takes another shape, or its own again."}},
   about: "A huge, shy hermit who asks you to leave by dusk."}
wereboar:
  {size: medium, type: monstrosity, challenge: 4, armour: 15, health: 97, hit_dice: 15d8+30,
   initiative: 2, speed: {walk: 30}, scores: [17, 10, 15, 10, 11, 8], saves: [3, 0, 2, 0, 0, -1],
   skills: {perception: 2}, multiattack: [[javelin | tusk, javelin | tusk | gore]], icon: beast,
   tags: [speaks, hands, armed], morale: 9, temper: -2, sound: snorts and oaths,
   actions: {
     gore: {attack: 5, reach: 5, does: {damage: 2d8+3, kind: piercing}, then: {save: constitution,
       dc: 12, needs: humanoid, does: {condition: accursed}},
       leaves: "the curse, which turns the victim at 0 hit points"},
     javelin: {attack: 5, reach: 5, range: 30, long: 120, does: {damage: 3d6+3, kind: piercing}},
     tusk: {attack: 5, reach: 5, does: [{damage: 2d6+3, kind: piercing},
       {damage: 2d6, kind: piercing, when: [medium or smaller, charged 20]}, {condition: prone,
       when: [medium or smaller, charged 20]}]},
     shape-shift: {time: bonus, ruling: true, about: "It takes another shape, or its own again."}},
   about: "Thick-necked, and spoiling for a brawl."}
wererat:
  {size: medium, type: monstrosity, alignment: lawful, challenge: 2, armour: 13, health: 60,
   hit_dice: 11d8+11, initiative: 3, speed: {walk: 30, climb: 30},
   scores: [10, 16, 12, 11, 10, 8], saves: [0, 3, 1, 0, 0, -1],
   skills: {perception: 4, stealth: 5}, senses: {darkvision: 60},
   multiattack: [[scratch | hand crossbow, scratch | hand crossbow | bite]], icon: vermin,
   tags: [speaks, hands, armed], temper: -2, sound: squeaky whispers,
   actions: {
     bite: {attack: 5, reach: 5, does: {damage: 2d4+3, kind: piercing}, then: {save: constitution,
       dc: 11, needs: humanoid, does: {condition: accursed}},
       leaves: "the curse, which turns the victim at 0 hit points"},
     scratch: {attack: 5, reach: 5, does: {damage: 1d6+3, kind: slashing}},
     hand crossbow: {attack: 5, range: 30, long: 120, does: {damage: 1d6+3, kind: piercing}},
     shape-shift: {time: bonus, ruling: true, about: "It takes another shape, or its own again."}},
   about: "A twitching nose, and a knowledge of drains."}
weretiger:
  {size: medium, type: monstrosity, challenge: 4, armour: 12, health: 120, hit_dice: 16d8+48,
   initiative: 2, speed: {walk: 30}, scores: [17, 15, 16, 10, 13, 11], saves: [3, 2, 3, 0, 1, 0],
   skills: {perception: 5, stealth: 4}, senses: {darkvision: 60},
   multiattack: [[scratch | longbow, scratch | longbow | bite]], icon: beast, tactic: hunter,
   tags: [speaks, hands, armed, silent], morale: 9, temper: -2,
   actions: {
     bite: {attack: 5, reach: 5, does: {damage: 2d8+3, kind: piercing}, then: {save: constitution,
       dc: 13, needs: humanoid, does: {condition: accursed}},
       leaves: "the curse, which turns the victim at 0 hit points"},
     scratch: {attack: 5, reach: 5, does: {damage: 2d6+3, kind: slashing}},
     longbow: {attack: 4, range: 150, long: 600, does: {damage: 2d8+2, kind: piercing}},
     prowl: {time: bonus, aim: self, does: [{move: 1}, {condition: disengaged,
       until: start of my turn}], leaves: "hiding at the end of the move"},
     shape-shift: {time: bonus, ruling: true, about: "It takes another shape, or its own again."}},
   about: "A hunter with amber eyes who walks alone."}
werewolf:
  {size: medium, type: monstrosity, alignment: chaotic, challenge: 3, armour: 15, health: 71,
   hit_dice: 11d8+22, initiative: 4, speed: {walk: 30}, scores: [16, 14, 14, 10, 11, 10],
   saves: [3, 2, 2, 0, 0, 0], skills: {perception: 4, stealth: 4}, senses: {darkvision: 60},
   traits: pack tactics, multiattack: [[scratch | longbow, scratch | longbow | bite]],
   icon: beast, tactic: pack, tags: [speaks, hands, armed], temper: -3,
   sound: a howl that ends in words, plural: werewolves,
   actions: {
     bite: {attack: 5, reach: 5, does: {damage: 2d8+3, kind: piercing}, then: {save: constitution,
       dc: 12, needs: humanoid, does: {condition: accursed}},
       leaves: "the curse, which turns the victim at 0 hit points"},
     scratch: {attack: 5, reach: 5, does: {damage: 2d6+3, kind: slashing}},
     longbow: {attack: 4, range: 150, long: 600, does: {damage: 2d8+2, kind: piercing}},
     shape-shift: {time: bonus, ruling: true, about: "It takes another shape, or its own again."}},
   about: "The eyebrows meet, and the moon is up."}
white dragon wyrmling:
  {size: medium, type: dragon, alignment: chaotic, challenge: 2, armour: 16, health: 32,
   hit_dice: 5d8+10, initiative: 2, speed: {walk: 30, fly: 60, swim: 30, burrow: 15},
   scores: [14, 10, 14, 5, 10, 11], saves: [2, 2, 2, -3, 2, 0],
   skills: {perception: 4, stealth: 2}, senses: {darkvision: 60, blindsight: 10}, immune: cold,
   traits: ice walk, multiattack: [[rend, rend]], icon: dragon, tags: speaks, temper: -3,
   sound: small claws and hissing,
   actions: {
     rend: {attack: 4, reach: 5, does: [{damage: 1d8+2, kind: slashing},
       {damage: 1d4, kind: cold}]},
     cold breath: {save: constitution, dc: 12, area: cone, size: 15, halves: true, recharge: 5,
       does: {damage: 5d8, kind: cold}}},
   about: "A pale, snapping thing with frost on its breath."}
wight:
  {size: medium, type: undead, challenge: 3, armour: 14, health: 82, hit_dice: 11d8+33,
   initiative: 4, speed: {walk: 30}, scores: [15, 14, 16, 10, 13, 15], saves: [2, 2, 3, 0, 1, 2],
   skills: {perception: 3, stealth: 4}, senses: {darkvision: 60}, resists: necrotic,
   immune: [poison, exhaustion, poisoned], traits: sunlight sensitivity,
   multiattack: [[necrotic sword | necrotic bow, necrotic sword | necrotic bow | life drain]],
   icon: undead, tags: [speaks, hands, armed, undead], morale: 11, temper: -2,
   sound: old mail clinking,
   actions: {
     necrotic sword: {attack: 4, reach: 5, does: [{damage: 1d8+2, kind: slashing},
       {damage: 1d8, kind: necrotic}]},
     necrotic bow: {attack: 4, range: 150, long: 600, does: [{damage: 1d8+2, kind: piercing},
       {damage: 1d8, kind: necrotic}]},
     life drain: {save: constitution, dc: 13, reach: 5,
       does: {damage: 1d8+2, kind: necrotic, drains: true},
       leaves: "the slain rising as zombies"}},
   about: "A dead warlord with cold lights for eyes."}
will-o'-wisp:
  {size: tiny, type: undead, alignment: chaotic, challenge: 2, armour: 19, health: 27,
   hit_dice: 11d4, initiative: 9, speed: {walk: 5, fly: 50}, scores: [1, 28, 10, 13, 14, 11],
   saves: [-5, 9, 0, 1, 2, 0], senses: {darkvision: 120},
   resists: [acid, bludgeoning, cold, fire, necrotic, piercing, slashing],
   immune: [lightning, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
     restrained, unconscious],
   traits: [ephemeral, illumination (will-o'-wisp), incorporeal movement], icon: spirit,
   tactic: hunter, tags: [speaks, undead, silent], morale: 11, temper: -3,
   actions: {
     shock: {attack: 4, reach: 5, does: {damage: 2d8+2, kind: lightning}},
     consume life: {time: bonus, save: constitution, dc: 10, reach: 5, needs: [down,
       not undead or construct], does: [{does: kill}, {heal: 3d6, on_self: true}]},
     vanish: {time: bonus, aim: self, concentration: true, lasts: 1 hour,
       does: {condition: winked out}}},
   about: "A friendly lantern, just off the path."}
winter wolf:
  {size: large, type: monstrosity, challenge: 3, armour: 13, health: 75, hit_dice: 10d10+20,
   initiative: 1, speed: {walk: 50}, scores: [18, 13, 14, 7, 12, 8], saves: [4, 1, 2, -2, 1, -1],
   skills: {perception: 5, stealth: 5}, immune: cold, traits: pack tactics, icon: beast,
   tactic: pack, tags: speaks, temper: -2, sound: a cold howl, plural: winter wolves,
   actions: {
     bite: {attack: 6, reach: 5, does: [{damage: 2d6+4, kind: piercing}, {condition: prone,
       when: large or smaller}]},
     cold breath: {save: constitution, dc: 12, area: cone, size: 15, halves: true, recharge: 5,
       does: {damage: 4d8, kind: cold}}},
   about: "White as the drift, and it sneers in words."}
wolf:
  {size: medium, type: beast, challenge: 0.25, armour: 12, health: 11, hit_dice: 2d8+2,
   initiative: 2, speed: {walk: 40}, scores: [14, 15, 12, 3, 12, 6], saves: [2, 2, 1, -4, 1, -2],
   skills: {perception: 5, stealth: 4}, senses: {darkvision: 60}, traits: pack tactics,
   icon: beast, tactic: pack, morale: 7, temper: -1, sound: howling, plural: wolves,
   actions: {
     bite: {attack: 4, reach: 5, does: [{damage: 1d6+2, kind: piercing}, {condition: prone,
       when: medium or smaller}]}},
   about: "The one you can see is the distraction."}
worg:
  {size: large, type: fey, challenge: 0.5, armour: 13, health: 26, hit_dice: 4d10+4,
   initiative: 1, speed: {walk: 50}, scores: [16, 13, 13, 7, 11, 8], saves: [3, 1, 1, -2, 0, -1],
   skills: {perception: 4}, senses: {darkvision: 60}, icon: beast, tactic: pack, tags: speaks,
   morale: 7, temper: -2, sound: guttural snarls,
   actions: {
     bite: {attack: 5, reach: 5, does: [{damage: 1d8+3, kind: piercing}, {condition: distracted,
       until: start of my turn}]}},
   about: "A wolf that understands your begging."}
wraith:
  {size: medium, type: undead, challenge: 5, armour: 13, health: 67, hit_dice: 9d8+27,
   initiative: 3, speed: {walk: 5, fly: 60}, scores: [6, 16, 16, 12, 14, 15],
   saves: [-2, 3, 3, 1, 2, 2], senses: {darkvision: 60},
   resists: [acid, bludgeoning, cold, fire, piercing, slashing],
   immune: [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
     restrained, unconscious], traits: [incorporeal movement, sunlight sensitivity], icon: spirit,
   tactic: hunter, tags: [speaks, undead, silent], morale: 11, temper: -2,
   actions: {
     life drain: {attack: 6, reach: 5, does: {damage: 4d8+3, kind: necrotic, drains: true}},
     create specter: {ruling: true,
       about: "Someone just slain rises as a specter, and obeys it."}},
   about: "A hole in the world, shaped like a tyrant."}
wyvern:
  {size: large, type: dragon, challenge: 6, armour: 14, health: 127, hit_dice: 15d10+45,
   initiative: 0, speed: {walk: 30, fly: 80}, scores: [19, 10, 16, 5, 12, 6],
   saves: [4, 0, 3, -3, 1, -2], skills: {perception: 4}, senses: {darkvision: 120},
   multiattack: [[bite, sting]], icon: dragon, tactic: hunter, morale: 9, temper: -1,
   sound: a shriek and wingbeats,
   actions: {
     bite: {attack: 7, reach: 5, does: {damage: 2d8+4, kind: piercing}},
     sting: {attack: 7, reach: 10, does: [{damage: 2d6+4, kind: piercing},
       {damage: 7d6, kind: poison}, {condition: poisoned, until: start of my turn}]}},
   about: "Watch the tail, and not the teeth."}
xorn:
  {size: medium, type: elemental, challenge: 5, armour: 19, health: 84, hit_dice: 8d8+48,
   initiative: 0, speed: {walk: 20, burrow: 20}, scores: [17, 10, 22, 11, 10, 11],
   saves: [3, 0, 6, 0, 0, 0], skills: {perception: 6, stealth: 6},
   senses: {darkvision: 60, tremorsense: 60}, immune: [poison, paralyzed, petrified, poisoned],
   traits: [earth glide, treasure sense], multiattack: [[bite, claw, claw, claw]], icon: giant,
   tags: [speaks, hands], morale: 9, sound: crunching gravel,
   actions: {
     bite: {attack: 6, reach: 5, does: {damage: 4d6+3, kind: piercing}},
     claw: {attack: 6, reach: 5, does: {damage: 1d10+3, kind: slashing}},
     charge: {time: bonus, aim: self, does: {move: 1}}},
   about: "Three arms, three eyes and a nose for your purse."}
young black dragon:
  {size: large, type: dragon, alignment: chaotic, challenge: 7, armour: 18, health: 127,
   hit_dice: 15d10+45, initiative: 5, speed: {walk: 40, fly: 80, swim: 40},
   scores: [19, 14, 17, 12, 11, 15], saves: [4, 5, 3, 1, 3, 2],
   skills: {perception: 6, stealth: 5}, senses: {darkvision: 120, blindsight: 30}, immune: acid,
   traits: amphibious, multiattack: [[rend, rend, rend]], icon: dragon, tactic: hunter,
   tags: speaks, morale: 9, temper: -3, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 7, reach: 10, does: [{damage: 2d4+4, kind: slashing},
       {damage: 1d6, kind: acid}]},
     acid breath: {save: dexterity, dc: 14, area: line, size: 30, halves: true, recharge: 5,
       does: {damage: 14d6, kind: acid}}},
   about: "Two eyes and two horns, in stagnant water."}
young blue dragon:
  {size: large, type: dragon, alignment: lawful, challenge: 9, armour: 18, health: 152,
   hit_dice: 16d10+64, initiative: 4, speed: {walk: 40, fly: 80, burrow: 20},
   scores: [21, 10, 19, 14, 13, 17], saves: [5, 4, 4, 2, 5, 3],
   skills: {perception: 9, stealth: 4}, senses: {darkvision: 120, blindsight: 30},
   immune: lightning, multiattack: [[rend, rend, rend]], icon: dragon, tags: speaks, morale: 9,
   temper: -2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 9, reach: 10, does: [{damage: 2d6+5, kind: slashing},
       {damage: 1d10, kind: lightning}]},
     lightning breath: {save: dexterity, dc: 16, area: line, size: 60, halves: true, recharge: 5,
       does: {damage: 10d10, kind: lightning}}},
   about: "The dune crackles, and slides off its back."}
young brass dragon:
  {size: large, type: dragon, alignment: chaotic, challenge: 6, armour: 17, health: 110,
   hit_dice: 13d10+39, initiative: 3, speed: {walk: 40, fly: 80, burrow: 20},
   scores: [19, 10, 17, 12, 11, 15], saves: [4, 3, 3, 1, 3, 2],
   skills: {perception: 6, persuasion: 5, stealth: 3}, senses: {darkvision: 120, blindsight: 30},
   immune: fire, multiattack: [[rend, rend, rend], [rend, sleep breath]], icon: dragon,
   tags: speaks, morale: 9, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 7, reach: 10, does: {damage: 2d10+4, kind: slashing}},
     fire breath: {save: dexterity, dc: 14, area: line, size: 40, halves: true, recharge: 5,
       does: {damage: 11d6, kind: fire}},
     sleep breath: {save: constitution, dc: 14, area: cone, size: 30,
       does: {condition: incapacitated, repeats: true, worsens: asleep, worse_lasts: 1 minute,
       wakes: true}}},
   about: "It blocks the way until it has had a proper chat."}
young bronze dragon:
  {size: large, type: dragon, alignment: lawful, challenge: 8, armour: 17, health: 142,
   hit_dice: 15d10+60, initiative: 3, speed: {walk: 40, fly: 80, swim: 40},
   scores: [21, 10, 19, 14, 13, 17], saves: [5, 3, 4, 2, 4, 3],
   skills: {insight: 4, perception: 7, stealth: 3}, senses: {darkvision: 120, blindsight: 30},
   immune: lightning, traits: amphibious, multiattack: [[rend, rend, rend | repulsion breath]],
   icon: dragon, tags: speaks, morale: 9, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 8, reach: 10, does: {damage: 2d10+5, kind: slashing}},
     lightning breath: {save: dexterity, dc: 15, area: line, size: 60, halves: true, recharge: 5,
       does: {damage: 9d10, kind: lightning}},
     repulsion breath: {save: strength, dc: 15, area: cone, size: 30, does: [{push: 40},
       {condition: prone}]}},
   about: "It is looking for a cause to fight for."}
young copper dragon:
  {size: large, type: dragon, alignment: chaotic, challenge: 7, armour: 17, health: 119,
   hit_dice: 14d10+42, initiative: 4, speed: {walk: 40, fly: 80, climb: 40},
   scores: [19, 12, 17, 16, 13, 15], saves: [4, 4, 3, 3, 4, 2],
   skills: {deception: 5, perception: 7, stealth: 4}, senses: {darkvision: 120, blindsight: 30},
   immune: acid, multiattack: [[rend, rend, rend | slowing breath]], icon: dragon, tags: speaks,
   morale: 9, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 7, reach: 10, does: {damage: 2d10+4, kind: slashing}},
     acid breath: {save: dexterity, dc: 14, area: line, size: 40, halves: true, recharge: 5,
       does: {damage: 9d8, kind: acid}},
     slowing breath: {save: constitution, dc: 14, area: cone, size: 30, does: {condition: leaden,
       until: end of its turn}}},
   about: "It laughs first, so you know that it was a joke."}
young gold dragon:
  {size: large, type: dragon, alignment: lawful, challenge: 10, armour: 18, health: 178,
   hit_dice: 17d10+85, initiative: 6, speed: {walk: 40, fly: 80, swim: 40},
   scores: [23, 14, 21, 16, 13, 20], saves: [6, 6, 5, 3, 5, 5],
   skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6},
   senses: {darkvision: 120, blindsight: 30}, immune: fire, traits: amphibious,
   multiattack: [[rend, rend, rend | weakening breath]], icon: dragon, tags: speaks, morale: 10,
   temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 10, reach: 10, does: {damage: 2d10+6, kind: slashing}},
     fire breath: {save: dexterity, dc: 17, area: cone, size: 30, halves: true, recharge: 5,
       does: {damage: 10d10, kind: fire}},
     weakening breath: {save: strength, dc: 17, area: cone, size: 30, needs: not feeble,
       does: {condition: feeble, repeats: true, lasts: 1 minute}}},
   about: "Earnest, shining and on a quest."}
young green dragon:
  {size: large, type: dragon, alignment: lawful, challenge: 8, armour: 18, health: 136,
   hit_dice: 16d10+48, initiative: 4, speed: {walk: 40, fly: 80, swim: 40},
   scores: [19, 12, 17, 16, 13, 15], saves: [4, 4, 3, 3, 4, 2],
   skills: {deception: 5, perception: 7, stealth: 4}, senses: {darkvision: 120, blindsight: 30},
   immune: [poison, poisoned], traits: amphibious, multiattack: [[rend, rend, rend]],
   icon: dragon, tactic: hunter, tags: speaks, morale: 9, temper: -2,
   sound: "slow, huge breathing",
   actions: {
     rend: {attack: 7, reach: 10, does: [{damage: 2d6+4, kind: slashing},
       {damage: 2d6, kind: poison}]},
     poison breath: {save: constitution, dc: 14, area: cone, size: 30, halves: true, recharge: 5,
       does: {damage: 12d6, kind: poison}}},
   about: "It offers to show you a short cut."}
young red dragon:
  {size: large, type: dragon, alignment: chaotic, challenge: 10, armour: 18, health: 178,
   hit_dice: 17d10+85, initiative: 4, speed: {walk: 40, fly: 80, climb: 40},
   scores: [23, 10, 21, 14, 11, 19], saves: [6, 4, 5, 2, 4, 4],
   skills: {perception: 8, stealth: 4}, senses: {darkvision: 120, blindsight: 30}, immune: fire,
   multiattack: [[rend, rend, rend]], icon: dragon, tags: speaks, morale: 10, temper: -3,
   sound: "slow, huge breathing",
   actions: {
     rend: {attack: 10, reach: 10, does: [{damage: 2d6+6, kind: slashing},
       {damage: 1d6, kind: fire}]},
     fire breath: {save: dexterity, dc: 17, area: cone, size: 30, halves: true, recharge: 5,
       does: {damage: 16d6, kind: fire}}},
   about: "It has burnt one village, and wants a city."}
young silver dragon:
  {size: large, type: dragon, alignment: lawful, challenge: 9, armour: 18, health: 168,
   hit_dice: 16d10+80, initiative: 4, speed: {walk: 40, fly: 80},
   scores: [23, 10, 21, 14, 11, 19], saves: [6, 4, 5, 2, 4, 4],
   skills: {history: 6, perception: 8, stealth: 4}, senses: {darkvision: 120, blindsight: 30},
   immune: cold, multiattack: [[rend, rend, rend | paralyzing breath]], icon: dragon,
   tags: speaks, morale: 9, temper: 2, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 10, reach: 10, does: {damage: 2d8+6, kind: slashing}},
     cold breath: {save: constitution, dc: 17, area: cone, size: 30, halves: true, recharge: 5,
       does: {damage: 11d8, kind: cold}},
     paralyzing breath: {save: constitution, dc: 17, area: cone, size: 30,
       does: {condition: incapacitated, repeats: true, worsens: paralyzed, worse_repeats: true,
       worse_lasts: 1 minute}}},
   about: "It is fond of people, and their cooking."}
young white dragon:
  {size: large, type: dragon, alignment: chaotic, challenge: 6, armour: 17, health: 123,
   hit_dice: 13d10+52, initiative: 3, speed: {walk: 40, fly: 80, swim: 40, burrow: 20},
   scores: [18, 10, 18, 6, 11, 12], saves: [4, 3, 4, -2, 3, 1],
   skills: {perception: 6, stealth: 3}, senses: {darkvision: 120, blindsight: 30}, immune: cold,
   traits: ice walk, multiattack: [[rend, rend, rend]], icon: dragon, tags: speaks, morale: 9,
   temper: -3, sound: "slow, huge breathing",
   actions: {
     rend: {attack: 7, reach: 10, does: [{damage: 2d4+4, kind: slashing},
       {damage: 1d4, kind: cold}]},
     cold breath: {save: constitution, dc: 15, area: cone, size: 30, halves: true, recharge: 5,
       does: {damage: 9d8, kind: cold}}},
   about: "All hunger, on wings of sleet."}
zombie:
  {size: medium, type: undead, challenge: 0.25, armour: 8, health: 15, hit_dice: 2d8+6,
   initiative: -2, speed: {walk: 20}, scores: [13, 6, 16, 3, 6, 5], saves: [1, -2, 3, -4, 0, -3],
   senses: {darkvision: 60}, immune: [poison, exhaustion, poisoned], traits: undead fortitude,
   icon: undead, tags: [hands, undead, mindless], morale: 12, temper: -6,
   sound: shuffling and groans,
   actions: {
     slam: {attack: 3, reach: 5, does: {damage: 1d8+1, kind: bludgeoning}}},
   about: "It is slow, but it has nothing else to do."}
