# Sources of light. `normal` and `dim` are radii in metres; `colour` is red, green, blue.
# A `sheet` source covers whole patches of ground, and shines from one cell in nine.
torch: {name: torch, normal: 6, dim: 12, colour: [255, 212, 150]}
lantern: {name: lantern, normal: 9, dim: 18, colour: [255, 224, 170]}
candle: {name: candle, normal: 0, dim: 3, colour: [255, 205, 140]}
brazier: {name: brazier, normal: 9, dim: 18, colour: [255, 176, 104]}
campfire: {name: campfire, normal: 9, dim: 18, colour: [255, 176, 104]}
fireplace: {name: fireplace, normal: 6, dim: 12, colour: [255, 176, 104]}
forge: {name: forge, normal: 3, dim: 6, colour: [255, 140, 80]}
lava: {name: lava, normal: 36, dim: 72, colour: [255, 150, 100], sheet: true}
fungus: {name: glowing fungus, normal: 0, dim: 18, colour: [140, 255, 190], sheet: true}
altar: {name: altar, normal: 1.5, dim: 4.5, colour: [255, 240, 200]}
portal: {name: portal, normal: 3, dim: 6, colour: [200, 170, 255]}
rune: {name: rune, normal: 0, dim: 1.5, colour: [150, 220, 255]}
