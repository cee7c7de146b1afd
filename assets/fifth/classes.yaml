# The ready-made characters. A lower `rank` marches nearer the front, and `abilities` are best first.
# `levels` has what each of the first five brings: features.yaml, spells.yaml and arms.yaml have the
# rows. `wears` is the heaviest armour that the class can use: 1 light, 2 medium, 3 heavy.
fighter:
  name: fighter
  about: Heavy armour, second wind and action surge.
  rank: 1
  ancestry: dwarf
  abilities: {strength: 17, constitution: 14, dexterity: 14, wisdom: 12, charisma: 10, intelligence: 8}
  hit_die: 10
  saves: [strength, constitution]
  martial: true
  wears: 3
  kit: &digger [pick, rope, torch x6, spike x3, rations x2, water x2]
  gold: 12
  levels:
    - {features: [second wind, defense, weapon mastery], skills: [athletics, perception, survival, intimidation],
       arms: [greatsword, javelin, chain mail]}
    - {features: [action surge]}
    - {features: [improved critical, remarkable athlete]}
    - {scores: {strength: 1, constitution: 1}}
    - {features: [extra attack], arms: [splint]}
cleric:
  name: cleric
  about: Heals, blesses, and turns the undead.
  rank: 3
  ancestry: dwarf
  abilities: {wisdom: 17, constitution: 14, strength: 14, dexterity: 12, charisma: 10, intelligence: 8}
  hit_die: 8
  saves: [wisdom, charisma]
  casts_with: wisdom
  martial: true
  wears: 3
  kit: &lantern [lantern, oil x3, rations x2, water x2]
  gold: 12
  levels:
    - {skills: [medicine, religion, insight, persuasion], arms: [mace, chain mail, own shield], slots: [2],
       features: [spellcasting], spells: [sacred flame, guidance, spare the dying, healing word, guiding bolt, bless, cure wounds]}
    - {features: [channel divinity], slots: [3], spells: [shield of faith]}
    - {features: [disciple of life, preserve life], slots: [4, 2],
       spells: [spiritual weapon, aid, lesser restoration, hold person]}
    - {scores: {wisdom: 1, constitution: 1}, slots: [4, 3], spells: [light, command]}
    - {features: [sear undead], slots: [4, 3, 2],
       spells: [spirit guardians, mass healing word, revivify, dispel magic]}
rogue:
  name: rogue
  about: Picks locks, disarms traps, and lands a sneak attack.
  rank: 2
  ancestry: halfling
  abilities: {dexterity: 17, constitution: 14, intelligence: 14, wisdom: 12, charisma: 10, strength: 8}
  hit_die: 8
  saves: [dexterity, intelligence]
  wears: 1
  kit: &picks [thieves_tools, torch x4, spike x3, rations x2, water x2]
  gold: 20
  levels:
    - {features: [sneak attack, weapon mastery], arms: [shortsword, shortbow, studded leather],
       skills: [sleight of hand, sleight of hand, stealth, stealth, acrobatics, investigation, perception, deception]}
    - {features: [cunning action]}
    - {features: [steady aim, fast hands]}
    - {scores: {dexterity: 1, constitution: 1}}
    - {features: [uncanny dodge]}
wizard:
  name: wizard
  about: Frail, with the widest choice of spells.
  rank: 4
  ancestry: elf
  abilities: {intelligence: 17, constitution: 14, dexterity: 14, wisdom: 12, charisma: 10, strength: 8}
  hit_die: 6
  saves: [intelligence, wisdom]
  casts_with: intelligence
  kit: &light [torch x4, healing_potion, rations x2, water x2]
  gold: 16
  levels:
    - {features: [spellcasting, arcane recovery], skills: [arcana, history, investigation, insight], arms: [dagger],
       slots: [2],
       spells: [fire bolt, ray of frost, light, magic missile, shield, mage armor, burning hands]}
    - {slots: [3], skills: [investigation], spells: [sleep]}
    - {features: [potent cantrip], slots: [4, 2], spells: [scorching ray]}
    - {scores: {intelligence: 1, constitution: 1}, slots: [4, 3], spells: [shocking grasp, misty step]}
    - {slots: [4, 3, 2], spells: [fireball, counterspell]}
barbarian:
  name: barbarian
  about: Rages, hits hardest, and is hardest to kill.
  rank: 1
  ancestry: orc
  abilities: {strength: 17, constitution: 15, dexterity: 13, wisdom: 12, charisma: 10, intelligence: 8}
  hit_die: 12
  saves: [strength, constitution]
  martial: true
  wears: 2
  kit: *digger
  gold: 12
  levels:
    - {features: [rage, unarmored defense (barbarian), weapon mastery], arms: [maul, javelin],
       skills: [athletics, perception, survival, intimidation]}
    - {features: [danger sense, reckless attack]}
    - {features: [frenzy], skills: [nature]}
    - {scores: {strength: 1, constitution: 1}}
    - {features: [extra attack, fast movement]}
bard:
  name: bard
  about: Inspires friends, mocks foes, and talks best.
  rank: 3
  ancestry: gnome
  abilities: {charisma: 17, dexterity: 14, constitution: 14, wisdom: 12, intelligence: 10, strength: 8}
  hit_die: 8
  saves: [dexterity, charisma]
  casts_with: charisma
  wears: 1
  kit: *picks
  gold: 19
  levels:
    - {features: [spellcasting, bardic inspiration], arms: [crossbow, dagger, studded leather], slots: [2],
       skills: [persuasion, performance, perception, sleight of hand, deception],
       spells: [vicious mockery, starry wisp, healing word, dissonant whispers, thunderwave, faerie fire]}
    - {features: [jack of all trades], slots: [3], skills: [persuasion, performance], spells: [hideous laughter]}
    - {slots: [4, 2], skills: [arcana, insight, investigation], spells: [shatter]}
    - {scores: {charisma: 1, constitution: 1}, slots: [4, 3], spells: [light, invisibility]}
    - {features: [font of inspiration], slots: [4, 3, 2], spells: [hypnotic pattern, mass healing word]}
druid:
  name: druid
  about: Thorns, moonlight, healing, and a beast's shape.
  rank: 3
  ancestry: elf
  abilities: {wisdom: 17, constitution: 14, dexterity: 14, intelligence: 12, charisma: 10, strength: 8}
  hit_die: 8
  saves: [intelligence, wisdom]
  casts_with: wisdom
  martial: true
  wears: 2
  kit: *lantern
  gold: 9
  levels:
    - {features: [spellcasting], skills: [nature, survival, medicine, animal handling], slots: [2],
       arms: [sling, dagger, leather_armour, own shield],
       spells: [starry wisp, guidance, healing word, entangle, thunderwave, cure wounds]}
    - {features: [wild shape], slots: [3], spells: [ice knife]}
    - {features: [land's aid], slots: [4, 2], spells: [moonbeam, fire bolt, burning hands, blur]}
    - {features: [greater wild shape], scores: {wisdom: 1, constitution: 1}, slots: [4, 3], spells: [poison spray, spike growth]}
    - {slots: [4, 3, 2], spells: [call lightning, revivify, fireball]}
monk:
  name: monk
  about: Fast, unarmed, and strikes many times.
  rank: 2
  ancestry: human
  abilities: {dexterity: 17, wisdom: 15, constitution: 13, strength: 12, intelligence: 10, charisma: 8}
  hit_die: 8
  saves: [strength, dexterity]
  casts_with: wisdom
  kit: [rope, torch x6, rations x2, water x2]
  gold: 11
  levels:
    - {features: [martial arts], skills: [acrobatics, stealth, athletics, perception], arms: [martial arts, dart]}
    - {features: [monk's focus]}
    - {features: [deflect attacks, open hand technique]}
    - {scores: {dexterity: 1, wisdom: 1}}
    - {features: [extra attack, stunning strike]}
paladin:
  name: paladin
  about: Sword and shield, healing hands, and a smite.
  rank: 1
  ancestry: dragonborn
  abilities: {strength: 17, charisma: 15, constitution: 13, wisdom: 12, dexterity: 10, intelligence: 8}
  hit_die: 10
  saves: [wisdom, charisma]
  casts_with: charisma
  martial: true
  wears: 3
  kit: [rope, torch x6, spike x3, rations x2, water x2]
  gold: 9
  levels:
    - {features: [spellcasting, lay on hands, weapon mastery], skills: [athletics, persuasion, religion, medicine],
       arms: [longsword, javelin, chain mail, own shield], slots: [2], spells: [bless, searing smite]}
    - {features: [defense, paladin's smite], spells: [divine smite, cure wounds]}
    - {features: [sacred weapon], slots: [3], spells: [shield of faith, divine favor]}
    - {scores: {strength: 1, charisma: 1}, spells: [command]}
    - {features: [extra attack], slots: [4, 2], spells: [aid, shining smite]}
ranger:
  name: ranger
  about: A longbow, a marked quarry, and a way through the wilds.
  rank: 3
  ancestry: elf
  abilities: {dexterity: 17, wisdom: 14, constitution: 14, strength: 12, intelligence: 10, charisma: 8}
  hit_die: 10
  saves: [strength, dexterity]
  casts_with: wisdom
  martial: true
  wears: 2
  kit: [rope, torch x6, rations x4, water x2]
  gold: 7
  levels:
    - {features: [spellcasting, favored enemy, weapon mastery], skills: [survival, stealth, nature, athletics],
       arms: [longbow, shortsword, studded leather], slots: [2],
       spells: [hunter's mark, cure wounds, ensnaring strike]}
    - {features: [archery], skills: [survival], spells: [entangle]}
    - {features: [colossus slayer], slots: [3], spells: [longstrider]}
    - {scores: {dexterity: 1, constitution: 1}, spells: [fog cloud]}
    - {features: [extra attack], slots: [4, 2], spells: [spike growth]}
sorcerer:
  name: sorcerer
  about: Few spells, bent to the moment by metamagic.
  rank: 4
  ancestry: dragonborn
  abilities: {charisma: 17, constitution: 14, dexterity: 14, wisdom: 12, intelligence: 10, strength: 8}
  hit_die: 6
  saves: [constitution, charisma]
  casts_with: charisma
  kit: *light
  gold: 28
  levels:
    - {features: [spellcasting, innate sorcery], skills: [arcana, persuasion, deception, insight], arms: [dagger],
       slots: [2], spells: [fire bolt, shocking grasp, acid splash, light, burning hands, shield]}
    - {features: [metamagic], slots: [3], spells: [magic missile, thunderwave]}
    - {features: [draconic resilience], slots: [4, 2], spells: [chromatic orb, command, scorching ray, mirror image]}
    - {scores: {charisma: 1, constitution: 1}, slots: [4, 3], spells: [ray of frost, shatter]}
    - {slots: [4, 3, 2], spells: [lightning bolt, haste, fear, fly]}
warlock:
  name: warlock
  about: Eldritch blast, and slots that come back with a short rest.
  rank: 4
  ancestry: tiefling
  abilities: {charisma: 17, constitution: 14, dexterity: 14, wisdom: 12, intelligence: 10, strength: 8}
  hit_die: 8
  saves: [wisdom, charisma]
  casts_with: charisma
  pact: true
  wears: 1
  kit: *light
  gold: 15
  levels:
    - {features: [pact magic, eldritch mind], skills: [arcana, deception, intimidation, investigation],
       arms: [dagger, studded leather], slots: [1], spells: [eldritch blast, chill touch, hex, hellish rebuke]}
    - {features: [agonizing blast, repelling blast], slots: [2], spells: [bane]}
    - {slots: [0, 2], spells: [burning hands, command, scorching ray, misty step]}
    - {scores: {charisma: 1, constitution: 1}, spells: [poison spray, hold person]}
    - {features: [armor of shadows, fiendish vigor], slots: [0, 0, 2], spells: [fireball, stinking cloud, vampiric touch]}
