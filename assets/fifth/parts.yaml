# Who plays each creature of ../house/bestiary.yaml under fifth edition, where an encounter is cast
# to meet an experience budget.
#
# kin     those that room text about ours would still fit, and that speak if ours does. The closest
#         likeness comes first, and the rest are both weaker and stronger
# others  looser fits of the same family or habitat, for variety and for the challenges that kin lack
#
# Every part has a player of challenge 1/8 or less, 1/4 to 1/2, 1 to 2 and 3 to 5, and all but the
# rat have one of 6 or more. Below challenge 5, none is more than one size larger than ours; a swarm
# counts as the size of its members. Only the players of the eel may need water.

# Level 1
giant_rat:
  {kin: [giant rat, swarm of rats, rat, wererat],
   others: [weasel, badger, cat, lizard, giant centipede, cockatrice, quasit,
            swarm of venomous snakes, swarm of crawling claws, otyugh]}
goblin:
  {kin: [goblin warrior, goblin minion, goblin boss, hobgoblin warrior, bugbear warrior,
         hobgoblin captain, bugbear stalker],
   others: [kobold warrior, dust mephit, satyr, imp, wererat, troll, oni]}
goblin_archer:
  {kin: [goblin warrior, goblin minion, goblin boss, hobgoblin warrior, hobgoblin captain,
         bugbear stalker],
   others: [kobold warrior, sprite, scout, gnoll warrior, spy, wererat, oni, assassin]}
kobold:
  {kin: [kobold warrior],
   others: [goblin minion, goblin warrior, steam mephit, dust mephit, magmin, goblin boss,
            copper dragon wyrmling, brass dragon wyrmling, white dragon wyrmling,
            black dragon wyrmling, blue dragon wyrmling, red dragon wyrmling, half-dragon,
            young white dragon]}
bandit:
  {kin: [bandit, tough, scout, pirate, spy, bandit captain, commoner, berserker, warrior veteran,
         tough boss, gladiator, pirate captain, assassin],
   others: [guard, warrior infantry, noble, mastiff, wererat, knight, doppelganger, guard captain,
            wereboar, weretiger]}
skeleton:
  {kin: [skeleton, minotaur skeleton, warhorse skeleton],
   others: [lemure, zombie, animated flying sword, animated armor, ghoul, swarm of crawling claws,
            wight, mummy, flesh golem, bone devil, mummy lord]}
cave_bat:
  {kin: [bat, swarm of bats, stirge],
   others: [owl, raven, hawk, blood hawk, flying snake, swarm of ravens, pseudodragon, darkmantle,
            imp, quasit, will-o'-wisp, vampire spawn, cloaker]}
ember_beetle:
  {kin: [giant fire beetle, swarm of insects],
   others: [crab, scorpion, giant crab, steam mephit, magmin, magma mephit, rust monster,
            azer sentinel, hell hound, fire elemental, salamander, remorhaz]}
giant_centipede:
  {kin: [giant centipede, swarm of insects],
   others: [scorpion, spider, venomous snake, giant venomous snake, giant wolf spider, rust monster,
            grick, swarm of venomous snakes, swarm of crawling claws, roper, behir, remorhaz]}
spore_tender:
  {kin: [awakened shrub],
   others: [violet fungus, sprite, dust mephit, satyr, dryad, druid, green hag, shambling mound,
            treant]}

# Level 2
wolf:
  {kin: [wolf, mastiff, jackal, death dog, werewolf],
   others: [hyena, giant weasel, giant badger, boar, panther, blink dog, black bear, hell hound,
            wereboar, weretiger, werebear, chimera]}
orc:
  {kin: [tough, hobgoblin warrior, berserker, warrior infantry, bugbear warrior, tough boss,
         gladiator],
   others: [bandit, grimlock, gnoll warrior, sahuagin warrior, worg, ogre, hobgoblin captain,
            wereboar, ettin, troll, oni]}
hobgoblin:
  {kin: [hobgoblin warrior, hobgoblin captain, goblin warrior, goblin boss, goblin minion,
         bugbear warrior, bugbear stalker],
   others: [warrior infantry, guard, gnoll warrior, worg, azer sentinel, centaur trooper,
            warrior veteran, knight, bearded devil, guard captain, half-dragon, oni, erinyes]}
zombie:
  {kin: [zombie, ogre zombie, ghoul, mummy, flesh golem],
   others: [lemure, skeleton, troll limb, ghast, gibbering mouther, swarm of crawling claws, wight,
            clay golem, mummy lord]}
goblin_hexer:
  {kin: [goblin warrior, goblin minion, goblin boss],
   others: [cultist, priest acolyte, ice mephit, magma mephit, imp, quasit, cultist fanatic, druid,
            sea hag, green hag, night hag, mage, oni]}
skeleton_archer:
  {kin: [skeleton, minotaur skeleton, wight],
   others: [lemure, warhorse skeleton, animated flying sword, specter, swarm of crawling claws,
            mummy, wraith, bone devil]}
hunting_spider:
  {kin: [giant spider, giant wolf spider, spider, phase spider, ettercap, drider],
   others: [scorpion, giant centipede, swarm of insects, darkmantle, ankheg, giant scorpion, roper,
            cloaker]}
mire_eel:
  {kin: [constrictor snake, giant venomous snake, venomous snake, swarm of venomous snakes],
   others: [piranha, octopus, giant crab, giant frog, crocodile, reef shark, swarm of piranhas,
            giant octopus, giant toad, hunter shark, plesiosaurus, merrow, chuul, giant crocodile,
            giant shark, water elemental, hydra, aboleth]}
cultist:
  {kin: [cultist, cultist fanatic, priest acolyte, priest, commoner, vampire familiar, mage,
         archmage],
   others: [noble, dretch, tough, imp, quasit, berserker, bearded devil, incubus, succubus,
            barbed devil, vrock, chain devil, hezrou, glabrezu, marilith]}
blood_moth:
  {kin: [stirge, giant wasp, swarm of insects],
   others: [bat, blood hawk, flying snake, vulture, swarm of bats, pteranodon, darkmantle,
            cockatrice, quasit, will-o'-wisp, vampire spawn, cloaker]}

# Level 3
ogre:
  {kin: [ogre, ettin, bugbear warrior, troll, hill giant, oni, stone giant],
   others: [goblin minion, tough, gnoll warrior, ape, brown bear, berserker, ogre zombie, merrow,
            owlbear, minotaur of baphomet, giant ape]}
ghoul:
  {kin: [ghoul, ghast, zombie, wight, vampire spawn],
   others: [lemure, dretch, grimlock, shadow, giant hyena, gibbering mouther, mummy, hezrou,
            vampire]}
mimic:
  {kin: [mimic],
   others: [homunculus, animated flying sword, darkmantle, gray ooze, animated armor,
            animated rug of smothering, gibbering mouther, doppelganger, roper, cloaker]}
bugbear:
  {kin: [bugbear warrior, bugbear stalker, hobgoblin warrior, ogre, hobgoblin captain, troll, oni],
   others: [goblin minion, goblin warrior, gnoll warrior, ape, black bear, goblin boss, brown bear,
            owlbear, werewolf, wereboar, werebear]}
shadow:
  {kin: [shadow, specter, ghost, wraith],
   others: [lemure, darkmantle, dust mephit, will-o'-wisp, nightmare, invisible stalker, cloaker]}
harpy:
  {kin: [harpy, succubus, vrock, erinyes],
   others: [blood hawk, vulture, eagle, swarm of ravens, giant bat, giant owl, ice mephit,
            giant vulture, giant eagle, hippogriff, griffon, sea hag, manticore, air elemental,
            wyvern]}
acid_jelly:
  {kin: [ochre jelly, gray ooze, gelatinous cube, black pudding],
   others: [lemure, violet fungus, rust monster, gibbering mouther, otyugh, water elemental,
            shambling mound, clay golem, aboleth]}
hedge_wizard:
  {kin: [mage, druid, cultist fanatic, priest acolyte, priest, cultist, archmage],
   others: [homunculus, commoner, noble, pseudodragon, animated flying sword, imp, sphinx of wonder,
            green hag, lamia, couatl, night hag, medusa, djinni, efreeti, sphinx of lore, rakshasa]}
strangler_vine:
  {kin: [shambling mound, awakened shrub, violet fungus],
   others: [constrictor snake, darkmantle, dryad, grick, animated rug of smothering, otyugh, roper,
            treant]}
pale_walker:
  {kin: [ghost, will-o'-wisp, wraith, invisible stalker],
   others: [lemure, blink dog, shadow, dust mephit, ice mephit, specter, phase spider, doppelganger,
            air elemental, night hag, deva]}

# Level 4
troll:
  {kin: [troll, ogre, ettin, hill giant, oni],
   others: [goblin minion, grimlock, troll limb, bugbear warrior, merrow, polar bear, owlbear,
            green hag, flesh golem, otyugh, giant ape, hezrou, frost giant, nalfeshnee]}
minotaur:
  {kin: [minotaur of baphomet],
   others: [goat, boar, giant goat, gnoll warrior, satyr, giant boar, minotaur skeleton,
            centaur trooper, rhinoceros, wereboar, gorgon, triceratops, mammoth, glabrezu,
            horned devil, balor]}
wight:
  {kin: [wight, ghast, ghoul, mummy, vampire spawn, vampire, mummy lord],
   others: [lemure, skeleton, zombie, shadow, specter, vampire familiar, ghost, wraith, bone devil,
            lich]}
gargoyle:
  {kin: [gargoyle, dust mephit, homunculus, stone golem],
   others: [magma mephit, cockatrice, imp, animated armor, manticore, earth elemental, xorn, vrock,
            shield guardian, clay golem, horned devil]}
cinder_hound:
  {kin: [hell hound, death dog, dire wolf, worg, wolf, mastiff],
   others: [jackal, magmin, magma mephit, giant hyena, lion, tiger, saber-toothed tiger,
            winter wolf, nightmare, fire elemental, salamander, chimera, efreeti]}
basilisk:
  {kin: [basilisk, cockatrice, giant lizard],
   others: [lizard, venomous snake, crocodile, giant toad, allosaurus, gorgon, giant crocodile,
            medusa, wyvern, hydra, spirit naga, guardian naga, behir]}
deep_ranger:
  {kin: [scout, spy, bandit, bandit captain, warrior veteran, assassin],
   others: [guard, grimlock, panther, druid, bugbear stalker, doppelganger, weretiger, drider,
            medusa]}

# Level 5
cave_giant:
  {kin: [hill giant, stone giant, ettin, ogre, frost giant, fire giant, cloud giant, storm giant],
   others: [goblin minion, grimlock, ape, bugbear warrior, brown bear, polar bear, awakened tree,
            troll, earth elemental, mammoth, oni, giant ape]}
young_dragon:
  {kin: [young red dragon, red dragon wyrmling, young brass dragon, brass dragon wyrmling,
         gold dragon wyrmling, young gold dragon, white dragon wyrmling, black dragon wyrmling,
         green dragon wyrmling, blue dragon wyrmling, copper dragon wyrmling,
         bronze dragon wyrmling, silver dragon wyrmling, young white dragon, young black dragon,
         young green dragon, young blue dragon, young copper dragon, young bronze dragon,
         young silver dragon, adult red dragon, adult brass dragon, adult gold dragon,
         adult white dragon, adult black dragon, adult green dragon, adult blue dragon,
         adult copper dragon, adult bronze dragon, adult silver dragon],
   others: [kobold warrior, pseudodragon, half-dragon, wyvern, chimera, behir, ancient red dragon,
            ancient brass dragon, ancient gold dragon, ancient white dragon, ancient black dragon,
            ancient green dragon, ancient blue dragon, ancient copper dragon, ancient bronze dragon,
            ancient silver dragon]}
wraith:
  {kin: [wraith, ghost, will-o'-wisp],
   others: [lemure, shadow, specter, wight, nightmare, vampire spawn, invisible stalker, cloaker,
            vampire, lich]}
bone_priest:
  {kin: [mummy, wight, ghast, ghoul, mummy lord, lich],
   others: [cultist, skeleton, priest acolyte, cultist fanatic, priest, wraith, night hag,
            vampire spawn, mage, spirit naga, bone devil, vampire, ice devil, pit fiend]}
iron_sentinel:
  {kin: [shield guardian, animated armor, iron golem, stone golem, clay golem],
   others: [homunculus, animated flying sword, animated rug of smothering, azer sentinel, gargoyle,
            gorgon, flesh golem, earth elemental, sphinx of valor]}
tunnel_worm:
  {kin: [purple worm, remorhaz, grick, giant constrictor snake],
   others: [venomous snake, giant centipede, giant badger, constrictor snake, rust monster, ankheg,
            ankylosaurus, bulette, xorn, roper, hydra, tyrannosaurus rex, behir, tarrasque]}
