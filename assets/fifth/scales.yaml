# The numbers in features.yaml that grow with a class's level. One has either `steps`, from the level at
# which each begins, or so many for `each` level.
rages: {of: barbarian, steps: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}}
fury: {of: barbarian, steps: {1: 2, 9: 3, 16: 4}}
inspiration: {of: bard, steps: {1: inspired, 5: greatly inspired, 10: deeply inspired, 15: wholly inspired}}
channels: {of: cleric, steps: {1: 2, 6: 3, 18: 4}}
spark: {of: cleric, steps: {1: 1d8, 7: 2d8, 13: 3d8, 18: 4d8}}
preserve: {of: cleric, each: 5}
druid: {of: druid, each: 1}
fighter: {of: fighter, each: 1}
winds: {of: fighter, steps: {1: 2, 4: 3, 10: 4}}
surges: {of: fighter, steps: {1: 1, 17: 2}}
monk: {of: monk, each: 1}
martial: {of: monk, steps: {1: 1d6, 5: 1d8, 11: 1d10, 17: 1d12}}
hands: {of: paladin, each: 5}
marks: {of: ranger, steps: {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}}
sneak: {of: rogue, steps: {1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}}
sorcerer: {of: sorcerer, each: 1}
recovery: {of: wizard, each: 0.5}
