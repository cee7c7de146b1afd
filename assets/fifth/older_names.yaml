# Monsters as the 2014 books name them, and so as donjon's maps do. A name that SRD 5.2 still uses
# has no row.
#
# now       the creature whose figures it takes
# stand_in  that is another creature of the same challenge, so this one keeps its own name in play

# Renamed since SRD 5.1
acolyte: {now: priest acolyte}
androsphinx: {now: sphinx of valor}
azer: {now: azer sentinel}
bugbear: {now: bugbear warrior}
centaur: {now: centaur trooper}
cult fanatic: {now: cultist fanatic}
flying sword: {now: animated flying sword}
giant poisonous snake: {now: giant venomous snake}
giant rat (diseased): {now: giant rat}
giant sea horse: {now: giant seahorse}
gnoll: {now: gnoll warrior}
goblin: {now: goblin warrior}
gynosphinx: {now: sphinx of lore}
half-red dragon veteran: {now: half-dragon}
hobgoblin: {now: hobgoblin warrior}
kobold: {now: kobold warrior}
merfolk: {now: merfolk skirmisher}
minotaur: {now: minotaur of baphomet}
poisonous snake: {now: venomous snake}
quipper: {now: piranha}
rug of smothering: {now: animated rug of smothering}
sahuagin: {now: sahuagin warrior}
sea horse: {now: seahorse}
shrieker: {now: shrieker fungus}
succubus/incubus: {now: succubus}
swarm of poisonous snakes: {now: swarm of venomous snakes}
swarm of quippers: {now: swarm of piranhas}
thug: {now: tough}
tribal warrior: {now: warrior infantry}
veteran: {now: warrior veteran}

# In SRD 5.1, with no entry of their own in 5.2
deep gnome: {now: scout, stand_in: true}
deep gnome (svirfneblin): {now: scout, stand_in: true}
drow: {now: goblin warrior, stand_in: true}
duergar: {now: bugbear warrior, stand_in: true}
lizardfolk: {now: gnoll warrior, stand_in: true}
orc: {now: tough, stand_in: true}
svirfneblin: {now: scout, stand_in: true}
swarm of beetles: {now: swarm of insects, stand_in: true}
swarm of centipedes: {now: swarm of insects, stand_in: true}
swarm of spiders: {now: swarm of insects, stand_in: true}
swarm of wasps: {now: swarm of insects, stand_in: true}

# In neither SRD: challenge 0
crawling claw: {now: crab, stand_in: true}
myconid sprout: {now: awakened shrub, stand_in: true}

# In neither SRD: challenge 1/8
boggle: {now: goblin minion, stand_in: true}
flumph: {now: flying snake, stand_in: true}
manes: {now: giant rat, stand_in: true}
monodrone: {now: guard, stand_in: true}
slaad tadpole: {now: giant rat, stand_in: true}
twig blight: {now: giant rat, stand_in: true}

# In neither SRD: challenge 1/4
aarakocra: {now: pteranodon, stand_in: true}
bullywug: {now: goblin warrior, stand_in: true}
duodrone: {now: skeleton, stand_in: true}
kenku: {now: goblin warrior, stand_in: true}
kuo-toa: {now: grimlock, stand_in: true}
mud mephit: {now: steam mephit, stand_in: true}
needle blight: {now: zombie, stand_in: true}
pixie: {now: sprite, stand_in: true}
smoke mephit: {now: steam mephit, stand_in: true}
troglodyte: {now: grimlock, stand_in: true}
winged kobold: {now: goblin warrior, stand_in: true}

# In neither SRD: challenge 1/2
gas spore: {now: gray ooze, stand_in: true}
jackalwere: {now: gnoll warrior, stand_in: true}
myconid adult: {now: gray ooze, stand_in: true}
piercer: {now: darkmantle, stand_in: true}
tridrone: {now: hobgoblin warrior, stand_in: true}
vine blight: {now: darkmantle, stand_in: true}

# In neither SRD: challenge 1
faerie dragon: {now: sphinx of wonder, stand_in: true}
fire snake: {now: brass dragon wyrmling, stand_in: true}
half-ogre: {now: bugbear warrior, stand_in: true}
kuo-toa whip: {now: bugbear warrior, stand_in: true}
quadrone: {now: animated armor, stand_in: true}
quaggoth spore servant: {now: brown bear, stand_in: true}
scarecrow: {now: animated armor, stand_in: true}
thri-kreen: {now: ghoul, stand_in: true}
young faerie dragon: {now: sphinx of wonder, stand_in: true}
yuan-ti pureblood: {now: spy, stand_in: true}

# In neither SRD: challenge 2
carrion crawler: {now: ankheg, stand_in: true}
cave bear: {now: polar bear, stand_in: true}
githzerai monk: {now: bandit captain, stand_in: true}
gnoll pack lord: {now: berserker, stand_in: true}
intellect devourer: {now: gibbering mouther, stand_in: true}
lizardfolk shaman: {now: druid, stand_in: true}
myconid sovereign: {now: druid, stand_in: true}
nothic: {now: ghast, stand_in: true}
ogre bolt launcher: {now: ogre, stand_in: true}
orc eye of gruumsh: {now: cultist fanatic, stand_in: true}
orog: {now: berserker, stand_in: true}
pentadrone: {now: azer sentinel, stand_in: true}
peryton: {now: griffon, stand_in: true}
poltergeist: {now: will-o'-wisp, stand_in: true}
quaggoth: {now: berserker, stand_in: true}
sahuagin priestess: {now: priest, stand_in: true}
spined devil: {now: gargoyle, stand_in: true}

# In neither SRD: challenge 3
bugbear chief: {now: bugbear stalker, stand_in: true}
displacer beast: {now: owlbear, stand_in: true}
githyanki warrior: {now: knight, stand_in: true}
grell: {now: manticore, stand_in: true}
hook horror: {now: owlbear, stand_in: true}
kuo-toa monitor: {now: warrior veteran, stand_in: true}
quaggoth thonot: {now: bugbear stalker, stand_in: true}
spectator: {now: blue dragon wyrmling, stand_in: true}
water weird: {now: giant scorpion, stand_in: true}
yeti: {now: owlbear, stand_in: true}
yuan-ti malison: {now: bearded devil, stand_in: true}

# In neither SRD: challenge 4
banshee: {now: ghost, stand_in: true}
bone naga: {now: lamia, stand_in: true}
flameskull: {now: red dragon wyrmling, stand_in: true}
gnoll fang of yeenoghu: {now: wereboar, stand_in: true}
helmed horror: {now: guard captain, stand_in: true}
lizard king: {now: tough boss, stand_in: true}
lizard queen: {now: tough boss, stand_in: true}
ogre battering ram: {now: ettin, stand_in: true}
orc war chief: {now: tough boss, stand_in: true}
shadow demon: {now: ghost, stand_in: true}

# In neither SRD: challenge 5
barlgura: {now: troll, stand_in: true}
beholder zombie: {now: flesh golem, stand_in: true}
cambion: {now: barbed devil, stand_in: true}
drow elite warrior: {now: gladiator, stand_in: true}
mezzoloth: {now: barbed devil, stand_in: true}
red slaad: {now: troll, stand_in: true}
revenant: {now: vampire spawn, stand_in: true}
sahuagin baron: {now: gladiator, stand_in: true}
umber hulk: {now: bulette, stand_in: true}
young remorhaz: {now: salamander, stand_in: true}

# In neither SRD: challenge 6
chasme: {now: vrock, stand_in: true}
cyclops: {now: mammoth, stand_in: true}
galeb duhr: {now: mammoth, stand_in: true}
githzerai zerth: {now: mage, stand_in: true}
hobgoblin warlord: {now: pirate captain, stand_in: true}
kuo-toa archpriest: {now: mage, stand_in: true}

# In neither SRD: challenge 7
blue slaad: {now: oni, stand_in: true}
drow mage: {now: oni, stand_in: true}
grick alpha: {now: giant ape, stand_in: true}
mind flayer: {now: oni, stand_in: true}
yuan-ti abomination: {now: oni, stand_in: true}

# In neither SRD: challenge 8
drow priestess of lolth: {now: spirit naga, stand_in: true}
fomorian: {now: frost giant, stand_in: true}
githyanki knight: {now: assassin, stand_in: true}
green slaad: {now: hezrou, stand_in: true}
mind flayer arcanist: {now: spirit naga, stand_in: true}

# In neither SRD: challenge 11
dao: {now: efreeti, stand_in: true}
