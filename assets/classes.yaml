# Each class, with the ancestry and light of its ready-made character.
# A lower `rank` marches nearer the front.
fighter: {name: fighter, rank: 1, ancestry: human, light: torch}
thief: {name: thief, rank: 2, ancestry: halfling, light: torch}
cleric: {name: cleric, rank: 3, ancestry: dwarf, light: lantern}
mage: {name: mage, rank: 4, ancestry: elf, light: torch}
