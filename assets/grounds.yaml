# How each kind of ground is painted. Colours are as seen in white light.
#
# over     the ground that shows round its edges; absent is the plain ground beside it
# family   grounds of one family run into each other with no shore
# vivid    keeps its own hue under coloured light, or water would be green by torchlight
# rim      a line along its shore
# square   its edges follow the grid
# mottle   strength of the cloudiness
# cliff    it lies far below, and a rock face of this colour runs down from its shore
# loose    nothing is drawn standing on it
# wash     how much of its colour is kept in ink
# pattern  slabs, tilted, planks, cracks, contours or close_contours, drawn in `lines`
# scatter  [mark, how many to a cell, colour, size in cells]; bot/render/scatter.py has the marks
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
rubble: {colour: "#9e968a", loose: true, mottle: 0.12,
  scatter: [[stone, 9, "#b9b2a6", 0.08], [stone, 4, "#d6d0c5", 0.15]]}
planks: {colour: "#cfa068", mottle: 0.05, pattern: planks, lines: "#8a6238", square: true}
boards: {colour: "#e6d3b0", mottle: 0.04, pattern: planks, lines: "#a89068", square: true}
shallows: {colour: "#84c2ea", mottle: 0.05, pattern: slabs, lines: "#7bb9e4", family: water, vivid: true,
  rim: "#dcf2ff", scatter: [[ripple, 1, "#d8f1ff", 0.17]]}
pool: {colour: "#55a6ee", mottle: 0.06, family: water, vivid: true, rim: "#cfecff",
  scatter: [[ripple, 1.4, "#b5e0ff", 0.19]]}
stream: {colour: "#55acf0", loose: true, mottle: 0.06, family: water, vivid: true, rim: "#ffffff",
  scatter: [[streak, 4, "#9ad4ff", 0.22], [chevron, 1, "#f2fbff", 0.15]]}
deep: {colour: "#1d54b4", loose: true, mottle: 0.1, over: pool, vivid: true,
  scatter: [[ripple, 1, "#4a88dc", 0.22]]}
thin_ice: {colour: "#a4d6f6", mottle: 0.1, pattern: cracks, lines: "#4f9ad8", family: water, vivid: true,
  rim: "#ffffff", scatter: [[glint, 1, "#ffffff", 0.16]]}
ice: {colour: "#c9ebfc", mottle: 0.05, family: water, vivid: true, rim: "#ffffff",
  scatter: [[crack, 0.9, "#86bfe4", 0.45], [glint, 1.5, "#ffffff", 0.2]]}
thick_ice: {colour: "#d8effc", mottle: 0.04, family: water, vivid: true, rim: "#6aa8d4",
  scatter: [[glint, 2, "#8cc0e4", 0.2]]}
lava: {colour: "#e8480f", loose: true, mottle: 0.3, pattern: cracks, lines: "#ffe14a", rim: "#2e1a14",
  scatter: [[stone, 0.7, "#54231a", 0.11]]}
scree: {colour: "#b5ad9f", mottle: 0.08,
  scatter: [[pebble, 8, "#dcd7cc", 0.06], [pebble, 4, "#8f897f", 0.05]]}
heaped: {colour: "#5f5850", mottle: 0.12, loose: true,
  scatter: [[stone, 8, "#8f887c", 0.14], [stone, 5, "#b9b2a6", 0.22], [stone, 2, "#dad4c9", 0.26]]}
slick: {colour: "#9db8a2", mottle: 0.1, pattern: slabs, lines: "#7c9a84",
  scatter: [[glint, 1.6, "#f0fff6", 0.15]]}
slippery: {colour: "#62a596", mottle: 0.14, rim: "#c8f4e4", vivid: true,
  scatter: [[puddle, 1.4, "#8fd0c0", 0.22], [glint, 3, "#ffffff", 0.2]]}
gentle: {colour: "#bdb884", mottle: 0.06, pattern: contours, lines: "#96915e",
  scatter: [[wedge, 1, "#6f6a40", 0.12]]}
steep: {colour: "#a48c60", mottle: 0.06, pattern: close_contours, lines: "#735e38",
  scatter: [[wedge, 1, "#3e3018", 0.3]]}
ferns: {colour: "#5f9048", mottle: 0.1,
  scatter: [[fern, 2, "#2f6230", 0.3], [fern, 2, "#b0dc78", 0.28]]}
thorns: {colour: "#2c4c2c", mottle: 0.14, rim: "#1c301c", wash: 0.45, loose: true,
  scatter: [[leaf, 9, "#4f8440", 0.12], [thorn, 4, "#b89a68", 0.34], [dot, 1.5, "#d63d48", 0.035]]}
tussocks: {colour: "#9aac62", mottle: 0.12,
  scatter: [[hump, 2.5, "#5f7638", 0.15], [pebble, 0.8, "#54422a", 0.06]]}
ruts: {colour: "#a08a62", mottle: 0.14,
  scatter: [[ledge, 2.4, "#54422a", 0.3], [stone, 1.2, "#c4b99f", 0.08]]}
mud: {colour: "#96714a", mottle: 0.12, rim: "#7c5a38",
  scatter: [[puddle, 1.6, "#b08e62", 0.16], [dot, 5, "#644628", 0.03]]}
mire: {colour: "#56391f", mottle: 0.16, over: mud, wash: 0.5, loose: true,
  scatter: [[ripple, 1.6, "#8f6c44", 0.2], [bubble, 1.4, "#a8845a", 0.07]]}
waist_deep: {colour: "#3580d6", mottle: 0.07, over: shallows, vivid: true, wash: 0.42,
  loose: true, scatter: [[rings, 1, "#a5d4ff", 0.24]]}
sand: {colour: "#f0d896", mottle: 0.05,
  scatter: [[ripple, 1.2, "#d6b86c", 0.24], [dot, 8, "#d0b268", 0.014]]}
snow: {colour: "#f6f8fc", mottle: 0.03, vivid: true, scatter: [[dot, 7, "#c2d0e6", 0.022]]}
drift: {colour: "#dfe9f8", mottle: 0.05, over: snow, vivid: true,
  scatter: [[mound, 2.2, "#8fa8d2", 0.28]]}
chasm: {colour: "#1d181c", mottle: 0.5, cliff: "#a08c74", wash: 0.8, loose: true,
  scatter: [[dot, 1.5, "#4a4044", 0.02]]}
air: {colour: "#a9d4f8", mottle: 0.06, cliff: "#7a6650", family: sky, vivid: true, loose: true,
  scatter: [[puff, 0.4, "#e4f2ff", 0.13], [bird, 0.35, "#4a6a94", 0.09]]}
cloud: {colour: "#d3e4f8", mottle: 0.06, over: air, vivid: true, loose: true,
  scatter: [[puff, 3, "#ffffff", 0.3]]}
ether: {colour: "#bfc8fa", mottle: 0.08, family: sky, vivid: true, loose: true,
  scatter: [[swirl, 0.7, "#f4f6ff", 0.22], [dot, 3, "#ffffff", 0.03]]}
whirl: {colour: "#8d9bb0", mottle: 0.14, over: air, vivid: true, loose: true,
  scatter: [[swirl, 1, "#f4f6fa", 0.4], [stone, 1.6, "#7a5c3c", 0.06], [crack, 1.5, "#4a3420", 0.26]]}
quicksand: {colour: "#cfae66", mottle: 0.12, rim: "#94743a", loose: true,
  scatter: [[swirl, 1, "#7c5c28", 0.38]]}
acid: {colour: "#a6ee1c", mottle: 0.14, rim: "#3c4a10", vivid: true, wash: 0.55, loose: true,
  scatter: [[bubble, 3, "#f4ffb4", 0.1], [dot, 4, "#5c9c0c", 0.035]]}
boiling: {colour: "#5cc4dc", mottle: 0.14, rim: "#e8663c", vivid: true, loose: true,
  scatter: [[bubble, 5, "#ffffff", 0.09], [steam, 1.4, "#ffffff", 0.24]]}
brown_mould: {colour: "#7c4e2c", mottle: 0.16, rim: "#e4f4ff", wash: 0.45, loose: true,
  scatter: [[spore, 4, "#b07c48", 0.12], [glint, 1, "#e4f4ff", 0.1]]}
yellow_mould: {colour: "#d8b018", mottle: 0.14, rim: "#7c6410", vivid: true, wash: 0.5, loose: true,
  scatter: [[spore, 4, "#fff07c", 0.13], [dot, 6, "#8a6c0c", 0.022]]}
slime: {colour: "#1f9c3c", mottle: 0.2, rim: "#0c4a1c", vivid: true, wash: 0.45, loose: true,
  scatter: [[drip, 3.5, "#8cf47c", 0.13]]}
ash: {colour: "#4c4644", mottle: 0.3, wash: 0.4,
  scatter: [[crack, 2, "#1e1a1a", 0.35], [dot, 8, "#948c88", 0.025], [dot, 1.2, "#ff8a3c", 0.025]]}
hewn: {colour: "#b3aca2", mottle: 0.08, square: true, scatter: [[chisel, 5, "#80786e", 0.1]]}
heaved: {colour: "#6f685e", mottle: 0.05, pattern: tilted, lines: "#c9c2b6", square: true}
shelved: {colour: "#a39886", mottle: 0.18, scatter: [[shelf, 1.8, "#c4b9a6", 0.27], [hump, 1, "#6f6454", 0.12]]}
