# How each kind of ground is painted. Colours are as seen in white light.
#
# over     the ground that shows round its edges; absent is the theme's own
# family   grounds of one family run into each other with no shore
# vivid    keeps its own hue under coloured light, or water would be green by torchlight
# rim      a line along its shore
# square   its edges follow the grid
# mottle   strength of the cloudiness
# pattern  slabs, planks or cracks, drawn in `lines`
# scatter  [mark, how many to a cell, colour, size in cells]
flags: {colour: "#bfb8ac", mottle: 0.05, pattern: slabs, lines: "#9d968a", square: true,
  scatter: [[dot, 1.5, "#aba498", 0.018], [crack, 0.12, "#958d80", 0.3]]}
cave: {colour: "#bcae98", mottle: 0.1,
  scatter: [[dot, 3, "#b0a28c", 0.02], [stone, 0.3, "#bdb19e", 0.05], [crack, 0.2, "#a2947e", 0.35]]}
grass: {colour: "#8fb662", mottle: 0.08,
  scatter: [[tuft, 2.5, "#739e4c", 0.1], [tuft, 1, "#a8ca78", 0.09]]}
dust: {colour: "#e4dccb", mottle: 0.07, scatter: [[dot, 26, "#c4baa4", 0.014]]}
pitted: {colour: "#c3c9a4", mottle: 0.08,
  scatter: [[pit, 4, "#77863f", 0.075], [dot, 6, "#8d9a58", 0.025]]}
cracked: {colour: "#c9c2b6", mottle: 0.06, pattern: cracks, lines: "#5f574e", square: true}
path: {colour: "#cbc7bd", mottle: 0.08, pattern: cracks, lines: "#87936c", rim: "#87936c"}
wildflowers: {colour: "#8fb662", mottle: 0.08, scatter: [[tuft, 2, "#739e4c", 0.1],
  [flower, 2, "#f48fb8", 0.07], [flower, 2, "#ffffff", 0.06], [flower, 1, "#e2574c", 0.06]]}
buttercups: {colour: "#8fb662", mottle: 0.08,
  scatter: [[tuft, 2, "#739e4c", 0.1], [flower, 5, "#ffe03a", 0.065]]}
bluebells: {colour: "#7fab62", mottle: 0.08,
  scatter: [[tuft, 2, "#66934c", 0.1], [flower, 5, "#6f7dff", 0.065]]}
tall_grass: {colour: "#729f4c", mottle: 0.08,
  scatter: [[tuft, 6, "#4b7a35", 0.26], [tuft, 3, "#a9cb72", 0.24]]}
dry_grass: {colour: "#d3c07c", mottle: 0.08,
  scatter: [[tuft, 4, "#a8914c", 0.18], [tuft, 2, "#efe2a8", 0.16]]}
forest: {colour: "#77814a", mottle: 0.13,
  scatter: [[leaf, 4, "#a6803f", 0.07], [leaf, 4, "#556a35", 0.07]]}
rocky: {colour: "#aea58e", mottle: 0.1,
  scatter: [[stone, 3, "#c4c0b6", 0.08], [dot, 6, "#857d6b", 0.025]]}
dirt: {colour: "#c4a274", mottle: 0.09, rim: "#a2845a",
  scatter: [[dot, 6, "#a6855a", 0.02], [stone, 0.4, "#cdb898", 0.04]]}
marsh: {colour: "#6d8a58", mottle: 0.12,
  scatter: [[puddle, 1.6, "#6aa6b4", 0.2], [tuft, 4, "#3f5e36", 0.18]]}
rubble: {colour: "#9e968a", mottle: 0.12,
  scatter: [[stone, 9, "#b9b2a6", 0.08], [stone, 4, "#d6d0c5", 0.15]]}
planks: {colour: "#cfa068", mottle: 0.05, pattern: planks, lines: "#8a6238", square: true}
boards: {colour: "#e6d3b0", mottle: 0.04, pattern: planks, lines: "#a89068", square: true}
shallows: {colour: "#84c2ea", mottle: 0.05, pattern: slabs, lines: "#7bb9e4", family: water, vivid: true,
  rim: "#dcf2ff", scatter: [[ripple, 1, "#d8f1ff", 0.17]]}
pool: {colour: "#55a6ee", mottle: 0.06, family: water, vivid: true, rim: "#cfecff",
  scatter: [[ripple, 1.4, "#b5e0ff", 0.19]]}
stream: {colour: "#55acf0", mottle: 0.06, family: water, vivid: true, rim: "#ffffff",
  scatter: [[streak, 4, "#9ad4ff", 0.22], [chevron, 1, "#f2fbff", 0.15]]}
deep: {colour: "#1d54b4", mottle: 0.1, over: pool, vivid: true,
  scatter: [[ripple, 1, "#4a88dc", 0.22]]}
thin_ice: {colour: "#a4d6f6", mottle: 0.1, pattern: cracks, lines: "#4f9ad8", family: water, vivid: true,
  rim: "#ffffff", scatter: [[glint, 1, "#ffffff", 0.16]]}
ice: {colour: "#c9ebfc", mottle: 0.05, family: water, vivid: true, rim: "#ffffff",
  scatter: [[crack, 0.9, "#86bfe4", 0.45], [glint, 1.5, "#ffffff", 0.2]]}
thick_ice: {colour: "#edf8ff", mottle: 0.04, family: water, vivid: true, rim: "#b4d8ee",
  scatter: [[glint, 2, "#aed6f0", 0.2]]}
lava: {colour: "#e8480f", mottle: 0.3, pattern: cracks, lines: "#ffe14a", rim: "#2e1a14",
  scatter: [[stone, 0.7, "#54231a", 0.11]]}
