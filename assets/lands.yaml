# The terrains of an overland map.
#
# sign      its usual character in a map
# speeds    times the usual, by highway, by trail, and with no track
# sighting  cells of 1.5 m at which others are seen, `times` a number in a range
# lost, forage  added to the difficulty of keeping a course, and of finding food
# altitude  metres, unless the map says otherwise; `swing` is degrees from noon's mean to night's
# watered   skins can be filled here; `afloat` needs a boat
# ground, scatter  the terrain of a fight, and what covers so many per cent of it
# creatures met here, unless the map has its own
badlands:
  {name: badlands, sign: b, speeds: [1, 1, 0.75], sighting: 6d6, times: [4, 4], lost: -3, forage: 2, swing: 8,
   ground: rocky_ground, scatter: {boulder: 3, loose_stones: 8, steep_slope: 5, broken_ground: 6},
   creatures: [kobold, bandit, orc, harpy, basilisk]}
farmland:
  {name: farmland, sign: ",", speeds: [1, 1, 0.75], sighting: 6d6, times: [8, 8], lost: -5, forage: 0, watered: true,
   ground: grass, scatter: {bush: 3, mud: 5, tall_grass: 12, tree: 1}, creatures: [bandit, giant_rat, wolf, ogre]}
rocky_desert:
  {name: rocky desert, sign: r, speeds: [1, 1, 0.75], sighting: 6d6, times: [2, 4], lost: -3, forage: 4, swing: 12,
   ground: rocky_ground, scatter: {sand: 20, boulder: 3, loose_stones: 8},
   creatures: [ember_beetle, bandit, cultist, cinder_hound]}
sandy_desert:
  {name: sandy desert, sign: d, speeds: [1, 0.5, 0.5], sighting: 6d6, times: [2, 4], lost: -3, forage: 5, swing: 12,
   ground: sand, scatter: {gentle_slope: 12, boulder: 1}, creatures: [ember_beetle, skeleton, bandit, tunnel_worm]}
dense_forest:
  {name: dense forest, sign: F, speeds: [1, 0.75, 0.25], sighting: 4d6, lost: 3, forage: 0, swing: 3, watered: true,
   ground: forest_floor, scatter: {tree: 5, great_tree: 2, young_tree: 10, light_undergrowth: 20, heavy_undergrowth: 8},
   creatures: [goblin, goblin_archer, wolf, blood_moth, troll]}
forest:
  {name: forest, sign: f, speeds: [1, 1, 0.5], sighting: 6d6, lost: 0, forage: 0, swing: 4, watered: true,
   ground: forest_floor, scatter: {tree: 3, great_tree: 1, young_tree: 6, light_undergrowth: 15},
   creatures: [goblin, bandit, wolf, ogre]}
sparse_forest:
  {name: sparse forest, sign: t, speeds: [1, 1, 0.75], sighting: 8d6, lost: -3, forage: 0,
   ground: grass, scatter: {tree: 1, young_tree: 4, sparse_canopy: 1, light_undergrowth: 8},
   creatures: [goblin_archer, bandit, wolf, ogre]}
glacier:
  {name: glacier, sign: g, speeds: [0.75, 0.75, 0.5], sighting: 6d6, times: [2, 4], lost: -3, forage: 4, altitude: 2200,
   watered: true, ground: snow, scatter: {thick_ice: 18, snowdrift: 8, chasm: 1}, creatures: [skeleton, wolf, wight]}
hills:
  {name: hills, sign: h, speeds: [1, 0.75, 0.5], sighting: 4d6, times: [1, 2], lost: -5, forage: 1, altitude: 400,
   ground: grass, scatter: {gentle_slope: 18, steep_slope: 5, boulder: 2, bush: 3},
   creatures: [goblin, bandit, hobgoblin, ogre, cave_giant]}
jungle:
  {name: jungle, sign: j, speeds: [1, 0.75, 0.25], sighting: 4d6, lost: 3, forage: -1, swing: 2, watered: true,
   ground: forest_floor, scatter: {great_tree: 3, dense_canopy: 3, light_undergrowth: 22, heavy_undergrowth: 10, mud: 5},
   creatures: [spore_tender, blood_moth, hunting_spider, basilisk]}
marsh:
  {name: marsh, sign: m, speeds: [1, 0.75, 0.5], sighting: 6d6, times: [1, 2], lost: -3, forage: 1, swing: 3, watered: true,
   ground: grass, scatter: {marsh: 25, reeds: 12, mud: 10}, creatures: [giant_rat, zombie, blood_moth, troll]}
moor:
  {name: moor, sign: o, speeds: [1, 1, 0.75], sighting: 6d6, times: [6, 6], lost: -5, forage: 1, altitude: 300, watered: true,
   ground: dry_grass, scatter: {uneven_ground: 14, light_undergrowth: 8, mud: 4, standing_stone: 1},
   creatures: [bandit, skeleton, wolf, ghoul, wight]}
mountains:
  {name: mountains, sign: "^", speeds: [0.75, 0.5, 0.25], sighting: 6d6, times: [2, 2], lost: -3, forage: 2, altitude: 1500,
   swing: 7, ground: rocky_ground, scatter: {steep_slope: 12, loose_stones: 10, boulder: 3, rock_outcrop: 2},
   creatures: [goblin_archer, orc, harpy, young_dragon]}
plains:
  {name: plains, sign: ".", speeds: [1, 1, 0.75], sighting: 6d6, times: [8, 8], lost: -5, forage: 1,
   ground: grass, scatter: {tall_grass: 16, wildflowers: 5, bush: 1}, creatures: [bandit, wolf, hobgoblin, ogre]}
swamp:
  {name: swamp, sign: s, speeds: [1, 0.75, 0.5], sighting: 6d6, times: [1, 2], lost: -3, forage: 1, swing: 3, watered: true,
   ground: marsh, scatter: {mud: 15, deep_mud: 6, waist_deep_water: 8, dead_tree: 2, young_tree: 4, quicksand: 1},
   creatures: [spore_tender, zombie, blood_moth, troll]}
tundra:
  {name: tundra, sign: u, speeds: [1, 0.75, 0.75], sighting: 6d6, times: [4, 4], lost: -3, forage: 3, watered: true,
   ground: snow, scatter: {snowdrift: 8, uneven_ground: 8, boulder: 1}, creatures: [bandit, wolf, orc, wight]}
underwater:
  {name: underwater, sign: w, speeds: [0, 0, 0], sighting: 2d6, times: [1, 4], lost: 0, forage: 1, watered: true,
   ground: sand, scatter: {reeds: 10, boulder: 3}, creatures: [mire_eel]}
water:
  {name: open water, sign: "~", speeds: [1, 1, 1], sighting: 6d6, times: [20, 20], lost: 0, forage: 0, swing: 2, watered: true,
   afloat: true, ground: deep_water, creatures: [cave_bat, mire_eel, harpy]}
