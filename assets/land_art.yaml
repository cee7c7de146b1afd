# How each land is drawn on the overland map.
#
# colour  of the ground
# wet     it has a shore, and rivers end in it
# count   signs to a cell, from 1 to 4
# signs   [kind, size in cells, colour], picked from by place; bot/render/land_signs.py has the kinds
# letters two characters, for the text map
badlands: {colour: "#d39a6a", count: 2, letters: "mm",
  signs: [[mesa, 0.56, "#b85c38"], [mesa, 0.42, "#c8744a"]]}
farmland: {colour: "#cfd288", count: 2, letters: "##",
  signs: [[field, 0.52, "#ecd070"], [field, 0.5, "#9fc060"], [field, 0.48, "#c8a068"]]}
rocky_desert: {colour: "#d8bc90", count: 2, letters: "o.",
  signs: [[rocks, 0.46, "#b0987c"], [rocks, 0.34, "#a08a74"]]}
sandy_desert: {colour: "#f6dc8c", count: 2, letters: "::", signs: [[dune, 0.62, "#d8a850"]]}
dense_forest: {colour: "#47784a", count: 4, letters: "TT",
  signs: [[fir, 0.66, "#2a6644"], [fir, 0.58, "#35744a"], [tree, 0.54, "#33703a"]]}
forest: {colour: "#7fac60", count: 3, letters: "Tt",
  signs: [[tree, 0.54, "#4c9444"], [tree, 0.48, "#5aa048"]]}
sparse_forest: {colour: "#a6c678", count: 1, letters: "t.",
  signs: [[tree, 0.5, "#6cae4c"], [tree, 0.42, "#7cb852"]]}
glacier: {colour: "#e8f5fc", count: 2, letters: "**",
  signs: [[serac, 0.46, "#a4d2f0"], [crevasse, 0.5, "#6ca8d8"]]}
hills: {colour: "#c2c07c", count: 2, letters: "nn",
  signs: [[hill, 0.74, "#c4b86c"], [hill, 0.6, "#b8b468"]]}
jungle: {colour: "#3f9a68", count: 3, letters: "YY",
  signs: [[palm, 0.62, "#8cdc58"], [palm, 0.54, "#58c458"], [tree, 0.46, "#1f7c50"]]}
marsh: {colour: "#9cc4a4", count: 3, letters: "w,",
  signs: [[reeds, 0.42, "#3f6c48"], [reeds, 0.36, "#3f6c48"], [pool, 0.4, "#78b4d4"]]}
moor: {colour: "#b4a0ac", count: 3, letters: "v,",
  signs: [[heather, 0.34, "#7c4488"], [tuft, 0.28, "#665c4c"]]}
mountains: {colour: "#aaa294", count: 1, letters: "/\\",
  signs: [[peak, 1.16, "#b8b0a6"], [peak, 1.0, "#b0a79c"], [peak, 0.86, "#a89e92"]]}
plains: {colour: "#bcd688", count: 2, letters: ".", signs: [[tuft, 0.22, "#82a456"]]}
swamp: {colour: "#6f8a6c", count: 3, letters: "ww",
  signs: [[snag, 0.54, "#3a3628"], [pool, 0.46, "#4c8088"], [reeds, 0.38, "#2c4830"]]}
tundra: {colour: "#ccd6cc", count: 3, letters: "'.",
  signs: [[pool, 0.4, "#ffffff"], [tuft, 0.22, "#7c8470"], [rocks, 0.22, "#a4aaa8"]]}
underwater: {colour: "#3c74b4", wet: true, count: 1, letters: "~v",
  signs: [[kelp, 0.5, "#84d8c4"], [fish, 0.46, "#a8d4f4"]]}
water: {colour: "#78b4e0", wet: true, count: 1, letters: "~~", signs: [[wave, 0.5, "#d4ecfc"]]}
