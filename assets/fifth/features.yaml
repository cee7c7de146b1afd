# What classes and species give. The fields are in engine/rules/fifth/callings.py and natures.py, and
# the numbers that grow with a class are in scales.yaml.

# Species.
tough: {also: [dwarven toughness], health: 2, about: "2 more hit points a level."}
fey ancestry: {advantage: save against charmed, immune: asleep, about: "Hard to charm, and never put to sleep."}
dwarven resilience:
  {also: [stout resilience], resists: poison, advantage: save against poisoned, health: 1, about: "Resists poison, and has a hit point more a level."}
brave: {advantage: save against frightened, about: "Hard to frighten."}
luck: {also: [halfling luck], knacks: lucky, about: "A 1 on a d20 is rolled again."}
gnomish cunning:
  {also: [gnome cunning], advantage: [intelligence save, wisdom save, charisma save], about: "Advantage on saves of the mind."}
relentless endurance: {knacks: relentless, about: "Once a day, drops to 1 hit point instead of 0."}
adrenaline rush:
  about: A dash as a bonus action, with temporary hit points.
  deeds:
    adrenaline rush: {time: bonus, aim: self, uses: "{prof}", short: all, does: [{move: 1}, {temporary: "{prof}"}]}
breath weapon:
  about: Fire in place of one attack, and resistance to it.
  resists: fire
  deeds:
    breath weapon:
      {area: cone, size: 15, save: dexterity, dc_by: constitution, halves: true, uses: "{prof}",
       in_an_attack: true, does: {damage: "{tier}d10", kind: fire}}
infernal legacy: {resists: fire, spells: {fire bolt: 0}, about: "Resists fire, and knows fire bolt."}

# Shared.
weapon mastery: {about: "Each weapon does something more: it saps, slows, vexes, topples or grazes."}
spellcasting: {about: "Slots, which a long rest brings back. `/prepare` changes a spell between fights."}
pact magic: {about: "Few slots, all of your highest level, which a short rest brings back."}
extra attack: {also: [two extra attacks, three extra attacks], attacks: 2, about: "Two attacks for one action."}
defense: {also: [fighting style], grants: {armour: 1}, about: "+1 armour class."}
archery: {counted: true, adds: {ranged attack: 2}, about: "+2 to hit at range."}
evasion: {core: {monk: 7, rogue: 7}, knacks: evasion, about: "A Dexterity save for half takes none, or half."}

# Barbarian.
rage:
  core: {barbarian: 1}
  about: Resists blows, and adds to the damage of Strength.
  deeds:
    rage:
      {time: bonus, aim: self, uses: "{rages}", short: 1, eager: true, needs: not raging,
       does: {condition: raging, lasts: 10 minutes}}
unarmored defense (barbarian): {also: [unarmored defense], unarmoured: [dexterity, constitution], about: "Constitution counts as armour."}
danger sense: {core: {barbarian: 2}, advantage: dexterity save, about: "Advantage on Dexterity saves."}
reckless attack:
  core: {barbarian: 2}
  about: Advantage on attacks with Strength, and for attacks on you.
  deeds:
    reckless attack:
      {time: free, aim: self, eager: true, needs: [not reckless, not i have acted],
       does: {condition: reckless, until: start of my turn}}
frenzy:
  {once: true, strikes: {damage: 2d6, when: [strength, i am raging, i am reckless]},
   about: "2d6 more on one hit a turn, while raging and reckless."}
fast movement: {also: [unarmored movement], grants: {speed: 3}, about: "Faster on foot."}

# Bard.
bardic inspiration:
  core: {bard: 1}
  about: A die for a friend, which is used on a failed roll that it could save.
  deeds:
    bardic inspiration: &inspire
      {time: bonus, aim: friend, range: 60, uses: "{cha}", pool: inspiration, eager: true,
       needs: [not myself, not inspired or greatly inspired or deeply inspired or wholly inspired],
       does: {condition: "{inspiration}", lasts: 1 hour}}
jack of all trades: {knacks: jack, about: "Half of your proficiency in every other skill."}
font of inspiration:
  core: {bard: 5}
  about: A short rest brings your inspiration back.
  deeds:
    bardic inspiration: {<<: *inspire, short: all}

# Cleric.
channel divinity:
  core: {cleric: 2}
  about: Heals, harms, or turns the undead.
  deeds:
    divine spark: &channel
      {aim: friend, range: 30, uses: "{channels}", short: 1, pool: channel divinity, does: {heal: "{spark}+{wis}"}}
    searing spark:
      {<<: *channel, aim: foe, save: constitution, halves: true, does: {damage: "{spark}+{wis}", kind: radiant}}
    turn undead: &turn
      {<<: *channel, aim: foe, area: emanation, size: 30, spares: true, needs: undead, save: wisdom,
       does: {condition: turned, lasts: 1 minute, wakes: true}}
disciple of life: {knacks: disciple, about: "A slot that heals restores 2 more, and its level."}
preserve life:
  about: Heals one bloodied friend by five times your level.
  deeds:
    preserve life: {<<: *channel, needs: bloodied, does: {heal: "{preserve}"}}
sear undead:
  about: Turning the undead burns them too.
  deeds:
    turn undead:
      <<: *turn
      does: [{damage: "{wis}d8", kind: radiant}, {condition: turned, lasts: 1 minute, wakes: true}]

# Druid.
wild shape:
  core: {druid: 2}
  about: A wolf's body, with temporary hit points.
  deeds:
    wild shape: &shape
      {time: bonus, aim: self, uses: 2, short: 1, pool: wild shape, needs: not a wolf or a bear,
       does: [{condition: a wolf, lasts: 1 hour}, {temporary: "{druid}"}]}
    own shape: {time: bonus, aim: self, needs: a wolf or a bear, does: {cure: [a wolf, a bear]}}
greater wild shape:
  core: {druid: 4}
  about: A black bear's body, or a wolf's.
  deeds:
    wild shape:
      <<: *shape
      options:
        bear: {does: [{condition: a bear, lasts: 2 hours}, {temporary: "{druid}"}]}
        wolf: {does: [{condition: a wolf, lasts: 2 hours}, {temporary: "{druid}"}]}
land's aid:
  about: Thorns for your foes, for a use of wild shape.
  deeds:
    land's aid:
      {range: 60, area: sphere, size: 10, spares: true, save: constitution, halves: true, uses: 2, short: 1,
       pool: wild shape, does: [{damage: 2d6, kind: necrotic}, {heal: 2d6, on_self: true, even_so: true}]}

# Fighter.
second wind:
  core: {fighter: 1}
  about: Heals you, as a bonus action.
  deeds:
    second wind: {time: bonus, aim: self, uses: "{winds}", short: 1, does: {heal: "1d10+{fighter}"}}
action surge:
  core: {fighter: 2}
  about: A second action, once you have used the first.
  deeds:
    action surge: {time: free, aim: self, uses: "{surges}", short: all, eager: true, once_a_round: true,
                   needs: i have acted, does: {does: surge}}
improved critical: {also: [superior critical], knacks: keen, about: "A 19 is a critical hit."}
remarkable athlete: {advantage: [initiative, athletics], about: "Advantage on initiative and athletics."}

# Monk.
martial arts:
  core: {monk: 1}
  about: An unarmed strike as a bonus action, and Wisdom counts as armour.
  unarmoured: [dexterity, wisdom]
  deeds:
    bonus strike: &fist
      {time: bonus, attack: weapon, wielded: dexterity, reach: 5, does: {damage: "{martial}+{dex}", kind: bludgeoning}}
monk's focus:
  core: {monk: 2}
  also: [ki, ki points, focus points]
  about: Points for a flurry, a guard or a dash.
  grants: {speed: 3}
  deeds:
    flurry of blows: &flurry {<<: *fist, times: 2, uses: "{monk}", short: all, pool: focus}
    patient defense: &focus
      {time: bonus, aim: self, uses: "{monk}", short: all, pool: focus,
       does: {condition: defending, until: start of my turn, along: disengaged}, about: "Dodge, and disengage."}
    step of the wind:
      {<<: *focus, does: [{move: 1}, {condition: disengaged, until: start of my turn}], about: "Dash, and disengage."}
deflect attacks:
  about: A reaction that takes the force out of a blow.
  deeds:
    deflect attacks: {time: reaction, trigger: hit, aim: self, soaks: "1d10+{dex}+{monk}"}
open hand technique:
  about: Each blow of a flurry may topple.
  deeds:
    flurry of blows: {<<: *flurry, then: {save: dexterity, needs: not prone, does: {condition: prone}}}
stunning strike:
  core: {monk: 5}
  about: A hit that may stun, for a point of focus.
  deeds:
    stunning strike:
      {time: free, on_hit: melee, once_a_round: true, uses: "{monk}", short: all, pool: focus,
       then: {save: constitution, does: [{condition: stunned, until: start of my turn},
                                         {condition: reeling, until: start of my turn, when: missed, even_so: true}]}}

# Paladin.
lay on hands:
  core: {paladin: 1}
  also: [lay on hands pool]
  about: A pool of healing, five times your level.
  deeds:
    lay on hands:
      {time: bonus, aim: friend, reach: 5, uses: "{hands}", pool: healing,
       options: {5 points: {spends: 5, does: {heal: 5}}, 10 points: {spends: 10, does: {heal: 10}},
                 20 points: {spends: 20, does: {heal: 20}}, 1 point: {does: {heal: 1}},
                 cure poison: {spends: 5, does: {cure: poisoned}}}}
paladin's smite: {spells: {divine smite: 1}, about: "One divine smite a day needs no slot."}
sacred weapon:
  about: Adds your Charisma to hit.
  deeds:
    sacred weapon:
      {time: free, aim: self, uses: 2, short: 1, pool: channel divinity, eager: true, needs: not hallowed,
       does: {condition: hallowed, lasts: 10 minutes}}

# Ranger.
favored enemy: {spells: {hunter's mark: "{marks}"}, about: "Hunter's mark, with no slot."}
colossus slayer:
  {once: true, strikes: {damage: 1d8, when: [weapon, hurt]}, about: "1d8 more once a turn, on a foe that is hurt."}

# Rogue.
sneak attack:
  core: {rogue: 1}
  once: true
  strikes: {damage: "{sneak}", when: [finesse, advantage or beset, not disadvantage]}
  about: More damage once a turn, with advantage or with a friend beside the foe.
cunning action:
  core: {rogue: 2}
  about: Dash, disengage or hide as a bonus action.
  deeds:
    cunning action: {time: bonus, makes: [disengage, dash, hide]}
steady aim:
  about: Advantage on your next attack, if you stand still.
  deeds:
    steady aim:
      {time: bonus, aim: self, needs: [i am unmoved, not i have acted],
       does: [{condition: steadied, until: start of my turn}, {condition: planted, until: start of my turn}]}
fast hands: {knacks: quick hands, about: "Any item takes a bonus action."}
uncanny dodge:
  core: {rogue: 5}
  about: A reaction that halves the damage of a hit.
  deeds:
    uncanny dodge: {time: reaction, trigger: hit, aim: self, softens: true}

# Sorcerer.
innate sorcery:
  about: Advantage on spell attacks, and 1 more on your save DC.
  deeds:
    innate sorcery:
      {time: bonus, aim: self, uses: 2, eager: true, needs: not unbound, does: {condition: unbound, lasts: 1 minute}}
metamagic:
  also: [quickened spell, careful spell]
  about: Sorcery points, to make the next spell quick or careful.
  deeds:
    quickened spell: &points
      {time: free, aim: self, uses: "{sorcerer}", pool: sorcery points, spends: 2, needs: not quickened,
       does: {condition: quickened, lasts: 1 minute}, about: "Your next spell takes a bonus action."}
    careful spell:
      {<<: *points, spends: 1, needs: not careful, does: {condition: careful, lasts: 1 minute},
       about: "Your next spell spares your friends."}
draconic resilience: {health: 1, unarmoured: [dexterity, charisma], about: "Scales, and a hit point more a level."}

# Warlock.
armor of shadows: {spells: {mage armor: 0}, about: "Mage armor, at will."}
agonizing blast: {boosts: {eldritch blast: {does: {damage: "{cha}"}}}, about: "Eldritch blast adds your Charisma."}
repelling blast:
  {boosts: {eldritch blast: {does: {push: 10, when: large or smaller}}}, about: "Eldritch blast drives a foe back."}
eldritch mind: {also: [war caster], advantage: concentration, about: "Advantage on saves to keep concentrating."}
fiendish vigor: {spells: {false life: 0}, about: "False life, at will."}

# Wizard.
arcane recovery: {core: {wizard: 1}, recovers: "{recovery}", about: "One short rest a day brings back some slots."}
potent cantrip: {knacks: potent, about: "A cantrip that misses, or is saved against, does half."}
