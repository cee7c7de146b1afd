# How creatures are drawn on tokens. A token's name is tried first, and then its coarse `icon`.
#
# Glyphs are names from Material Design Icons 7. Words match whole, in any case, singular or plural.
# A phrase beats the words in it, and a later word beats an earlier one: a wolf spider is a spider.
#
# tints     the disc of a foe. White must show on `colour` at a contrast of 4.5 or more. Any of its
#           `words` in a name overrules the tint of the kind, as in “ice wolf”
# kinds     what a creature is
#   wings   it is drawn in front of a pair of wings
#   folk    a calling replaces its glyph and keeps its tint, as in “goblin archer”
#   vague   it gives way to any other kind, as in “ogre zombie”
# callings  what a person does. The tint comes from the kind, or else from the icon
#   vague   it never replaces the glyph of a kind, as in “goblin warrior”
# icons     every value of `icon`: for the party, and for names that match nothing
tints:
  person: {colour: "#8c3058"}
  goblin: {colour: "#3f7a14"}
  hobgoblin: {colour: "#b4480c"}
  orc: {colour: "#3e5a50"}
  fey: {colour: "#96308e"}
  giant: {colour: "#85562e"}
  beast: {colour: "#744418"}
  wild: {colour: "#566270"}
  tawny: {colour: "#946a0c"}
  reptile: {colour: "#1c6e48"}
  vermin: {colour: "#62601c", words: [venomous, poisonous]}
  monster: {colour: "#5c2c9c"}
  aberration: {colour: "#7c1c74"}
  undead: {colour: "#3a3452"}
  rot: {colour: "#4e6238", words: [zombie, rotting, plague]}
  bone: {colour: "#6e6a60", words: [skeleton, skeletal, bone]}
  spirit: {colour: "#2c7480", words: [ghostly, spectral, phase]}
  fiend: {colour: "#780c1c", words: [hell, infernal, abyssal]}
  celestial: {colour: "#8c7010", words: [celestial, holy]}
  construct: {colour: "#4c5c74", words: [iron, steel, clockwork]}
  ooze: {colour: "#0c7c5c", words: [acid]}
  plant: {colour: "#28601c"}
  water: {colour: "#14589c", words: [sea, water]}
  air: {colour: "#4c70a0", words: [air, cloud, steam]}
  earth: {colour: "#665a4c", words: [earth, stone, dust, mud]}
  fire: {colour: "#c03c00", words: [fire, flame, magma, lava, ember, cinder]}
  ice: {colour: "#2c7aa4", words: [ice, frost, snow, winter, polar, white]}
  storm: {colour: "#4438b0", words: [storm, lightning, thunder]}
  swarm: {colour: "#48284c", words: [swarm]}
  red: {colour: "#b81420", words: [red, blood, crimson]}
  blue: {colour: "#1c44c4", words: [blue]}
  green: {colour: "#147a28", words: [green]}
  black: {colour: "#1c1c24", words: [black, shadow, night, death]}
  purple: {colour: "#7030a8", words: [purple, violet]}
  gold: {colour: "#967000", words: [gold, golden, ochre]}
  silver: {colour: "#6c7484", words: [silver, gray, grey]}
  brass: {colour: "#6c7418", words: [brass]}
  bronze: {colour: "#5c3c1c", words: [bronze]}
  copper: {colour: "#b0522c", words: [copper, clay]}

kinds:
  # Folk
  goblin: {glyph: emoticon_devil, tint: goblin, folk: true, words: [goblin, gremlin]}
  hobgoblin: {glyph: emoticon_devil_outline, tint: hobgoblin, folk: true, words: [hobgoblin]}
  bugbear: {glyph: mace, tint: beast, words: [bugbear]}
  kobold: {glyph: pickaxe, tint: tawny, folk: true, words: [kobold]}
  orc: {glyph: axe_battle, tint: orc, folk: true, words: [orc]}
  gnoll: {glyph: dog, tint: copper, folk: true, words: [gnoll]}
  grimlock: {glyph: eye_off, tint: earth, words: [grimlock, troglodyte]}
  lizardfolk: {glyph: spear, tint: reptile, folk: true, words: [lizardfolk, lizard man, lizard men]}
  merfolk: {glyph: pitchfork, tint: water, folk: true, words: [merfolk, mermaid, merman]}
  merrow: {glyph: hook, tint: water, words: [merrow]}
  sahuagin: {glyph: shark_fin, tint: reptile, folk: true, words: [sahuagin]}
  dwarf: {glyph: hammer, tint: person, folk: true, vague: true, words: [dwarf, dwarves]}
  elf: {glyph: leaf, tint: person, folk: true, vague: true, words: [elf, elves]}
  azer: {glyph: anvil, tint: fire, words: [azer]}
  centaur: {glyph: horse_human, tint: fey, words: [centaur]}
  satyr: {glyph: zodiac_aries, tint: fey, words: [satyr, faun]}
  sprite: {glyph: butterfly, tint: fey, words: [sprite, pixie, fairy]}
  dryad: {glyph: flower, tint: fey, words: [dryad, nymph]}
  hag: {glyph: broom, tint: fey, words: [hag]}
  doppelganger: {glyph: drama_masks, tint: monster, words: [doppelganger, shapeshifter]}
  medusa: {glyph: eye_outline, tint: reptile, words: [medusa]}
  harpy: {glyph: face_woman, tint: monster, wings: true, words: [harpy, harpies]}
  minotaur: {glyph: cow, tint: monster, words: [minotaur]}
  # Giants
  giant: {glyph: foot_print, tint: giant, vague: true, words: [giant]}
  ogre: {glyph: emoticon_angry, tint: giant, folk: true, words: [ogre]}
  oni: {glyph: emoticon_angry, tint: blue, words: [oni]}
  troll: {glyph: arm_flex, tint: plant, words: [troll]}
  ettin: {glyph: account_multiple, tint: giant, words: [ettin]}
  cyclops: {glyph: eye_circle, tint: giant, words: [cyclops]}
  # The dead
  skeleton: {glyph: skull, tint: bone, folk: true, vague: true, words: [skeleton]}
  zombie: {glyph: emoticon_dead, tint: rot, vague: true, words: [zombie, walker, corpse]}
  ghoul: {glyph: grave_stone, tint: undead, words: [ghoul]}
  ghast: {glyph: grave_stone, tint: purple, words: [ghast]}
  wight: {glyph: skull_outline, tint: undead, words: [wight, revenant]}
  mummy: {glyph: bandage, tint: tawny, words: [mummy, mummies]}
  mummy_lord: {glyph: pyramid, tint: tawny, words: [mummy lord]}
  vampire: {glyph: coffin, tint: fiend, words: [vampire]}
  vampire_spawn: {glyph: coffin, tint: undead, words: [vampire spawn]}
  lich: {glyph: skull_crossbones, tint: purple, words: [lich]}
  ghost: {glyph: ghost, tint: spirit, vague: true, words: [ghost, phantom, spirit, banshee]}
  specter: {glyph: ghost_outline, tint: spirit, words: [specter, spectre]}
  wraith: {glyph: ghost, tint: undead, words: [wraith]}
  shadow: {glyph: ghost_outline, tint: black, vague: true, words: [shadow, shade]}
  wisp: {glyph: flare, tint: spirit, words: [wisp]}
  claw: {glyph: hand_back_right, tint: undead, words: [crawling claw, crawling hand]}
  # Dragons
  dragon: {glyph: snake, tint: red, wings: true, words: [dragon, drake, wyrm, wyrmling]}
  wyvern: {glyph: snake, tint: monster, wings: true, words: [wyvern]}
  pseudodragon: {glyph: snake, tint: fey, wings: true, words: [pseudodragon]}
  half_dragon: {glyph: account, tint: red, wings: true, words: [half dragon]}
  dragon_turtle: {glyph: turtle, tint: reptile, words: [dragon turtle]}
  # Fiends and celestials
  devil: {glyph: emoticon_devil, tint: fiend, wings: true, words: [devil, fiend]}
  pit_fiend: {glyph: crown, tint: fiend, wings: true, words: [pit fiend]}
  barbed_devil: {glyph: decagram, tint: fiend, words: [barbed devil]}
  bearded_devil: {glyph: spear, tint: fiend, words: [bearded devil]}
  chain_devil: {glyph: link_variant, tint: fiend, words: [chain devil]}
  erinyes: {glyph: sword, tint: fiend, wings: true, words: [erinyes]}
  imp: {glyph: pitchfork, tint: fiend, words: [imp]}
  lemure: {glyph: liquid_spot, tint: fiend, words: [lemure]}
  demon: {glyph: emoticon_devil_outline, tint: fiend, words: [demon, quasit]}
  dretch: {glyph: emoticon_sick, tint: fiend, words: [dretch]}
  hezrou: {glyph: scent, tint: fiend, words: [hezrou]}
  glabrezu: {glyph: pliers, tint: fiend, words: [glabrezu]}
  nalfeshnee: {glyph: pig, tint: fiend, wings: true, words: [nalfeshnee]}
  marilith: {glyph: sword_cross, tint: fiend, words: [marilith]}
  vrock: {glyph: bird, tint: fiend, words: [vrock]}
  balor: {glyph: fire, tint: fiend, wings: true, words: [balor]}
  succubus: {glyph: heart, tint: fiend, wings: true, words: [succubus, incubus]}
  rakshasa: {glyph: cat, tint: fiend, words: [rakshasa]}
  lamia: {glyph: paw, tint: fiend, words: [lamia]}
  nightmare: {glyph: horse_variant_fast, tint: fiend, words: [nightmare]}
  angel: {glyph: account, tint: celestial, wings: true, words: [angel, deva]}
  planetar: {glyph: sword, tint: celestial, wings: true, words: [planetar]}
  solar: {glyph: white_balance_sunny, tint: celestial, words: [solar]}
  sphinx: {glyph: cat, tint: celestial, wings: true, words: [sphinx]}
  couatl: {glyph: feather, tint: celestial, words: [couatl]}
  naga: {glyph: snake, tint: celestial, words: [naga]}
  spirit_naga: {glyph: snake, tint: fiend, words: [spirit naga]}
  unicorn: {glyph: unicorn_variant, tint: celestial, words: [unicorn]}
  pegasus: {glyph: horse_variant, tint: celestial, wings: true, words: [pegasus]}
  # Elementals and constructs
  elemental: {glyph: atom, tint: air, vague: true, words: [elemental]}
  air_elemental: {glyph: weather_tornado, tint: air, words: [air elemental]}
  earth_elemental: {glyph: landslide, tint: earth, words: [earth elemental]}
  fire_elemental: {glyph: fire, tint: fire, words: [fire elemental]}
  water_elemental: {glyph: waves, tint: water, words: [water elemental]}
  invisible_stalker: {glyph: weather_windy, tint: air, words: [invisible stalker]}
  djinni: {glyph: oil_lamp, tint: air, words: [djinni, genie]}
  efreeti: {glyph: oil_lamp, tint: fire, words: [efreeti]}
  magmin: {glyph: volcano, tint: fire, words: [magmin]}
  salamander: {glyph: snake, tint: fire, words: [salamander]}
  mephit: {glyph: water, tint: air, wings: true, words: [mephit]}
  gargoyle: {glyph: emoticon_angry, tint: earth, wings: true, words: [gargoyle]}
  xorn: {glyph: diamond_stone, tint: earth, words: [xorn]}
  golem: {glyph: robot_angry, tint: construct, words: [golem, automaton, iron sentinel]}
  flesh_golem: {glyph: robot_dead, tint: rot, words: [flesh golem]}
  statue: {glyph: chess_rook, tint: earth, words: [statue]}
  armour: {glyph: diving_helmet, tint: construct, words: [animated armor, animated armour]}
  flying_sword: {glyph: sword, tint: construct, words: [flying sword, animated sword]}
  rug: {glyph: rug, tint: construct, words: [rug, carpet]}
  shield_guardian: {glyph: shield, tint: construct, words: [shield guardian]}
  gorgon: {glyph: cow, tint: construct, words: [gorgon]}
  homunculus: {glyph: flask_round_bottom, tint: construct, words: [homunculus]}
  # Beasts
  wolf: {glyph: dog_side, tint: wild, words: [wolf, wolves]}
  dire_wolf: {glyph: dog_side, tint: undead, words: [dire wolf, dire wolves]}
  worg: {glyph: dog_side, tint: fey, words: [worg, warg]}
  hound: {glyph: dog, tint: beast, words: [dog, hound, mastiff]}
  blink_dog: {glyph: dog, tint: fey, words: [blink dog]}
  hyena: {glyph: dog_side, tint: tawny, words: [hyena]}
  jackal: {glyph: dog_side, tint: copper, words: [jackal, fox, coyote]}
  bear: {glyph: paw, tint: beast, words: [bear]}
  cat: {glyph: cat, tint: wild, words: [cat, lynx]}
  lion: {glyph: cat, tint: tawny, words: [lion, leopard]}
  tiger: {glyph: cat, tint: hobgoblin, words: [tiger]}
  panther: {glyph: cat, tint: black, words: [panther]}
  boar: {glyph: pig_variant, tint: beast, words: [boar, pig, hog]}
  ape: {glyph: koala, tint: beast, words: [ape, gorilla]}
  baboon: {glyph: koala, tint: tawny, words: [baboon, monkey]}
  horse: {glyph: horse, tint: copper, words: [horse, steed]}
  warhorse: {glyph: horse_variant, tint: beast, words: [warhorse]}
  pony: {glyph: donkey, tint: beast, words: [pony, ponies]}
  mule: {glyph: donkey, tint: wild, words: [mule, donkey]}
  camel: {glyph: donkey, tint: tawny, words: [camel]}
  cattle: {glyph: cow, tint: beast, words: [cow, bull, ox, oxen]}
  goat: {glyph: sheep, tint: beast, words: [goat, sheep, ram]}
  deer: {glyph: zodiac_aries, tint: beast, words: [deer, elk, stag, moose]}
  elephant: {glyph: elephant, tint: wild, words: [elephant]}
  mammoth: {glyph: elephant, tint: beast, words: [mammoth]}
  rhinoceros: {glyph: pig_variant, tint: wild, words: [rhinoceros, rhino]}
  hippopotamus: {glyph: pig_variant, tint: water, words: [hippopotamus, hippo]}
  rat: {glyph: rodent, tint: vermin, words: [rat, mouse, mice]}
  weasel: {glyph: rodent, tint: tawny, words: [weasel, ferret]}
  badger: {glyph: panda, tint: wild, words: [badger]}
  rabbit: {glyph: rabbit, tint: beast, words: [rabbit, hare]}
  bat: {glyph: bat, tint: undead, words: [bat]}
  hawk: {glyph: bird, tint: beast, words: [hawk, falcon, bird]}
  eagle: {glyph: bird, tint: tawny, words: [eagle]}
  raven: {glyph: bird, tint: black, words: [raven, crow]}
  vulture: {glyph: turkey, tint: wild, words: [vulture]}
  owl: {glyph: owl, tint: beast, words: [owl]}
  axe_beak: {glyph: turkey, tint: tawny, words: [axe beak]}
  duck: {glyph: duck, tint: beast, words: [duck, goose, geese]}
  snake: {glyph: snake, tint: reptile, words: [snake, serpent, viper, cobra]}
  flying_snake: {glyph: snake, tint: tawny, wings: true, words: [flying snake]}
  lizard: {glyph: tortoise, tint: tawny, words: [lizard, newt]}
  crocodile: {glyph: tortoise, tint: reptile, words: [crocodile, alligator]}
  turtle: {glyph: turtle, tint: water, words: [turtle, tortoise, archelon]}
  frog: {glyph: alien, tint: green, words: [frog]}
  toad: {glyph: alien, tint: vermin, words: [toad]}
  dinosaur: {glyph: kangaroo, tint: reptile, words: [dinosaur, allosaurus, raptor]}
  tyrannosaurus: {glyph: kangaroo, tint: hobgoblin, words: [tyrannosaurus]}
  ankylosaurus: {glyph: tortoise, tint: earth, words: [ankylosaurus]}
  triceratops: {glyph: shield_half_full, tint: reptile, words: [triceratops]}
  plesiosaurus: {glyph: shark_fin, tint: water, words: [plesiosaurus]}
  pteranodon: {glyph: bat, tint: reptile, words: [pteranodon]}
  shark: {glyph: shark, tint: water, words: [shark]}
  whale: {glyph: dolphin, tint: water, words: [whale, dolphin]}
  fish: {glyph: fish, tint: water, words: [fish, piranha]}
  eel: {glyph: snake, tint: water, words: [eel]}
  seahorse: {glyph: chess_knight, tint: water, words: [seahorse]}
  octopus: {glyph: jellyfish, tint: water, words: [octopus, squid, jellyfish]}
  crab: {glyph: space_invaders, tint: copper, words: [crab, lobster]}
  spider: {glyph: spider, tint: undead, words: [spider]}
  wolf_spider: {glyph: spider, tint: beast, words: [wolf spider]}
  scorpion: {glyph: zodiac_scorpio, tint: vermin, words: [scorpion]}
  beetle: {glyph: ladybug, tint: vermin, words: [beetle]}
  centipede: {glyph: bug, tint: vermin, words: [centipede, insect, ant]}
  wasp: {glyph: bee, tint: tawny, words: [wasp, bee, hornet]}
  fly: {glyph: bee, tint: wild, words: [fly, flies]}
  moth: {glyph: butterfly, tint: vermin, words: [moth, butterfly]}
  snail: {glyph: snail, tint: vermin, words: [snail, slug]}
  worm: {glyph: snake, tint: vermin, words: [worm, leech, maggot]}
  # Monsters
  owlbear: {glyph: owl, tint: monster, words: [owlbear, owl bear]}
  werewolf: {glyph: dog_side, tint: monster, words: [werewolf, werewolves]}
  werebear: {glyph: paw, tint: monster, words: [werebear]}
  wereboar: {glyph: pig_variant, tint: monster, words: [wereboar]}
  wererat: {glyph: rodent, tint: monster, words: [wererat]}
  weretiger: {glyph: cat, tint: monster, words: [weretiger]}
  yeti: {glyph: koala, tint: ice, words: [yeti]}
  griffon: {glyph: bird, tint: monster, words: [griffon, griffin, gryphon]}
  hippogriff: {glyph: horse_variant, tint: monster, wings: true, words: [hippogriff]}
  roc: {glyph: feather, tint: monster, words: [roc]}
  cockatrice: {glyph: turkey, tint: monster, words: [cockatrice]}
  stirge: {glyph: needle, tint: monster, wings: true, words: [stirge]}
  manticore: {glyph: cat, tint: monster, wings: true, words: [manticore]}
  chimera: {glyph: sheep, tint: monster, wings: true, words: [chimera]}
  basilisk: {glyph: eye, tint: reptile, words: [basilisk]}
  behir: {glyph: lightning_bolt, tint: blue, words: [behir]}
  hydra: {glyph: snake, tint: monster, words: [hydra]}
  bulette: {glyph: shark_fin, tint: earth, words: [bulette]}
  ankheg: {glyph: bug, tint: monster, words: [ankheg]}
  remorhaz: {glyph: bug, tint: ice, words: [remorhaz]}
  rust_monster: {glyph: ladybug, tint: copper, words: [rust monster]}
  drider: {glyph: spider, tint: monster, words: [drider]}
  ettercap: {glyph: spider_web, tint: monster, words: [ettercap]}
  kraken: {glyph: jellyfish, tint: monster, words: [kraken]}
  tarrasque: {glyph: kangaroo, tint: monster, words: [tarrasque]}
  mimic: {glyph: treasure_chest, tint: monster, words: [mimic]}
  aboleth: {glyph: fish, tint: aberration, words: [aboleth]}
  chuul: {glyph: space_invaders, tint: aberration, words: [chuul]}
  cloaker: {glyph: bat, tint: aberration, words: [cloaker]}
  darkmantle: {glyph: umbrella, tint: aberration, words: [darkmantle]}
  grick: {glyph: snake, tint: aberration, words: [grick]}
  mouther: {glyph: tooth, tint: aberration, words: [mouther]}
  otyugh: {glyph: bacteria, tint: aberration, words: [otyugh]}
  roper: {glyph: lasso, tint: aberration, words: [roper]}
  # Oozes and plants
  ooze: {glyph: liquid_spot, tint: ooze, words: [ooze, slime, pudding]}
  jelly: {glyph: virus, tint: ooze, words: [jelly, jellies]}
  cube: {glyph: cube_outline, tint: ooze, words: [cube]}
  fungus: {glyph: mushroom, tint: plant, words: [fungus, fungi, mushroom, spore]}
  shrieker: {glyph: bullhorn, tint: plant, words: [shrieker fungus, shrieker]}
  tree: {glyph: tree, tint: plant, words: [tree]}
  treant: {glyph: forest, tint: plant, words: [treant]}
  shrub: {glyph: sprout, tint: plant, words: [shrub, bush, plant]}
  vine: {glyph: leaf, tint: plant, words: [vine, creeper]}
  mound: {glyph: grass, tint: plant, words: [shambling mound]}

callings:
  archer: {glyph: bow_arrow, words: [archer, scout, ranger, hunter, sniper]}
  mage: {glyph: wizard_hat, words: [mage, wizard, sorcerer]}
  archmage: {glyph: crystal_ball, words: [archmage, seer]}
  hexer: {glyph: magic_staff, words: [hexer, shaman, witch, warlock, necromancer]}
  priest: {glyph: cross_celtic, words: [priest, priestess, cleric]}
  acolyte: {glyph: hands_pray, words: [acolyte, monk]}
  druid: {glyph: leaf, words: [druid]}
  cultist: {glyph: candle, words: [cultist]}
  fanatic: {glyph: pentagram, words: [fanatic]}
  chief: {glyph: crown, words: [boss, chief, chieftain, king, queen, lord, warlord]}
  captain: {glyph: flag_variant, words: [captain, commander, sergeant]}
  bandit_captain: {glyph: domino_mask, words: [bandit captain]}
  noble: {glyph: chess_queen, words: [noble, lady, prince, princess]}
  knight: {glyph: chess_knight, words: [knight, paladin]}
  assassin: {glyph: ninja, words: [assassin, stalker]}
  spy: {glyph: incognito, words: [spy, spies]}
  bard: {glyph: music, words: [bard, minstrel]}
  minion: {glyph: knife_military, vague: true, words: [minion]}
  bandit: {glyph: robber, words: [bandit, brigand, thief, thieves, robber]}
  pirate: {glyph: pirate, words: [pirate]}
  pirate_captain: {glyph: ship_wheel, words: [pirate captain]}
  tough: {glyph: boxing_glove, vague: true, words: [tough, thug]}
  guard: {glyph: shield, vague: true, words: [guard, sentry, sentinel]}
  warrior: {glyph: sword, vague: true, words: [warrior, fighter, soldier]}
  infantry: {glyph: spear, vague: true, words: [infantry]}
  veteran: {glyph: sword_cross, words: [veteran, champion]}
  gladiator: {glyph: mace, words: [gladiator]}
  berserker: {glyph: axe_battle, vague: true, words: [berserker, barbarian]}
  familiar: {glyph: water, words: [vampire familiar]}
  merchant: {glyph: sack, vague: true, words: [merchant, trader]}
  commoner: {glyph: account, vague: true, words: [commoner, villager, peasant]}

icons:
  fighter: {glyph: sword}
  thief: {glyph: domino_mask}
  cleric: {glyph: shield_cross}
  mage: {glyph: wizard_hat}
  barbarian: {glyph: axe_battle}
  bard: {glyph: music}
  druid: {glyph: leaf}
  monk: {glyph: karate}
  paladin: {glyph: shield_sword}
  ranger: {glyph: bow_arrow}
  rogue: {glyph: domino_mask}
  sorcerer: {glyph: flash}
  warlock: {glyph: eye}
  wizard: {glyph: wizard_hat}
  person: {glyph: account}
  adventurer: {glyph: account}
  archer: {glyph: bow_arrow}
  caster: {glyph: magic_staff}
  goblin: {glyph: emoticon_devil, tint: goblin}
  undead: {glyph: skull, tint: undead}
  spirit: {glyph: ghost, tint: spirit}
  beast: {glyph: paw, tint: beast}
  vermin: {glyph: rodent, tint: vermin}
  spider: {glyph: spider, tint: undead}
  serpent: {glyph: snake, tint: reptile}
  flier: {glyph: bat, tint: wild}
  ooze: {glyph: virus, tint: ooze}
  giant: {glyph: emoticon_angry, tint: giant}
  insect: {glyph: bug, tint: vermin}
  fungus: {glyph: mushroom, tint: plant}
  mimic: {glyph: treasure_chest, tint: monster}
  dragon: {glyph: snake, tint: red, wings: true}
  construct: {glyph: robot_angry, tint: construct}
