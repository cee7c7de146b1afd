# Every terrain a cell can have. Doors and gates hang on edges: see doors.yaml.
#
# step       seconds to step onto it; absent where nobody can
# footsteps  loudness of that step, in per cent
# opaque     stops sight and light
# wall       is only ever seen as a face, from the cell next to it
# clear      a wall that can be seen through. It stands only on an edge, and never fills a cell
# height     in cells, for shadows
# light      a source in lights.yaml. Burnt out it is `unlit`, and that can be `relit`
# water      wade (anyone) or swim (swimmers only)
# dig        minutes to dig through; absent where nothing can
# holds      kilograms, for ice
# fertile    brambles can grow on it
# top        metres to the top of something that can be climbed; nobody can stop on a `narrow` one
# conceals   whoever stands in it is harder to hit: 1, 2 for good concealment, or 3 for total
# cover      the same for cover, to whoever is behind it or in it. If `sunk`, it goes by their size
# grants     to whoever stands on it: see stats.yaml
# balance    acrobatics against this to run over it, or if it is `treacherous` to move at all.
#            A failure is a fall, of `tumble` cells on stairs
# climb      athletics against this to get to its `top`
# cling      athletics against this, once a round, to move along it at all
# rise       metres above the floor; a blow from it onto lower ground has its `vantage`
# drop       metres that whoever is over it falls
# yields     1 softens a fall, and 2 is as good as deep water
# kg         of rubble that can be cleared
# hardness   comes off each blow, and `health` is what it takes to break. Brute force is Strength
#            against `sturdy`. Broken or cleared, it `becomes` another terrain
# environment  a row of environments.yaml, that is wherever this is
# disguise   what it looks like until it is noticed; `adrift` is what it is where nothing falls
# ride       metres that a lift goes between levels
# burns      fire damage to whoever falls in
# plain      too ordinary for /look to list

solid_rock:
  name: solid rock
  opaque: true
  wall: true
  height: 1
  about: Living rock that no pick will shift.
stone_floor:
  name: stone floor
  step: 6
  footsteps: 100
  plain: true
  about: Flagstones, worn smooth.
stone_wall:
  name: stone wall
  opaque: true
  wall: true
  height: 1
  dig: 30
  hardness: 8
  health: 180
  sturdy: 35
  about: Dressed blocks, laid close.
window:
  {name: window, opaque: true, wall: true, clear: true, height: 1, dig: 10, hardness: 2, health: 20, sturdy: 15,
   about: "You can see and shoot through it, but not climb through."}
bars:
  {name: iron bars, opaque: true, wall: true, clear: true, height: 1, hardness: 10, health: 60, sturdy: 28,
   about: "Too close to squeeze between. You can see and shoot through them."}
bone_wall:
  name: wall of bones
  opaque: true
  wall: true
  height: 1
  dig: 10
  about: Skulls and long bones, stacked to the roof.
packed_earth:
  name: packed earth
  opaque: true
  wall: true
  height: 1
  dig: 10
  about: Damp soil threaded with roots.
granite:
  name: granite
  opaque: true
  wall: true
  height: 1
  dig: 60
  about: Speckled stone, very hard.
stairs_down:
  name: staircase down
  step: 6
  footsteps: 100
  stairs: down
  about: Steps that sink into the dark.
stairs_up:
  name: staircase up
  step: 6
  footsteps: 100
  stairs: up
  about: Steps that climb out of sight.
still_water:
  name: still water
  step: 12
  footsteps: 200
  water: wade
  freezes_below: 0
  about: A waist-deep pool without a ripple.
running_water:
  name: running water
  step: 12
  footsteps: 200
  water: wade
  freezes_below: -6
  about: A cold stream, shallow enough to ford.
shallow_water:
  name: shallow water
  step: 9
  footsteps: 200
  water: wade
  freezes_below: 0
  about: A few inches of water lie over the flags.
altar:
  name: altar
  step: 6
  footsteps: 100
  light: altar
  about: A low slab with a glow of its own.
forgotten_altar:
  name: forgotten altar
  light: altar
  top: 1
  about: No one has prayed here in years, yet it still glimmers.
spent_altar:
  name: spent altar
  top: 1
  about: Whatever lived in this stone has gone.
anvil:
  name: anvil
  top: 1
  about: A smith's anvil, scarred by use.
makeshift_anvil:
  name: makeshift anvil
  dig: 5
  about: A flat lump of iron on a stump.
spring:
  name: spring
  about: Clear water wells up between stones.
weapon_rack:
  name: weapon rack
  about: Pegs and slots for spears and blades.
workbench:
  name: workbench
  top: 1
  about: A stout bench, nicked and stained.
shrine_stone:
  name: shrine stone
  about: A carved stone with a hollow for offerings.
shelves:
  name: shelves
  top: 2
  about: Sagging boards, thick with dust.
bed:
  name: bed
  top: 0.5
  about: A frame and a straw tick.
table:
  name: table
  top: 1
  about: Heavy planks on trestles.
stool:
  name: stool
  top: 0.5
  about: Three legs and a seat.
fence:
  name: fence
  top: 1
  narrow: true
  about: Rails and posts, chest high.
drystone_wall:
  name: drystone wall
  top: 1
  about: Field stones piled without mortar, low enough to see over.
worn_statue:
  name: worn statue
  about: Time has rubbed away its face.
statue:
  name: statue
  dig: 10
  top: 2.5
  narrow: true
  climb: 15
  hardness: 8
  health: 90
  becomes: rubble
  about: A figure in stone, larger than life.
gravestone:
  name: gravestone
  top: 1
  narrow: true
  about: A leaning marker, furred with lichen.
empty_grave_plot:
  name: empty grave plot
  about: A trench, dug and waiting.
empty_niche:
  name: empty niche
  opaque: true
  height: 1
  about: A burial recess with nobody in it.
sealed_niche:
  name: sealed niche
  opaque: true
  height: 1
  about: A burial recess, mortared shut.
open_sarcophagus:
  name: open sarcophagus
  top: 1
  about: A stone coffin with its lid pushed aside.
sarcophagus:
  name: sarcophagus
  top: 1
  about: A stone coffin under a carved lid.
chest:
  name: chest
  top: 0.5
  about: A banded wooden box.
open_chest:
  name: open chest
  step: 6
  footsteps: 100
  about: Its lid hangs back.
smashed_chest:
  name: smashed chest
  step: 6
  footsteps: 100
  about: Splinters and bent hoops.
wall_torch:
  name: wall torch
  light: torch
  about: A brand burning in an iron bracket.
candlestick:
  name: candlestick
  light: candle
  about: One small, steady flame.
brazier:
  name: brazier
  light: brazier
  unlit: cold_brazier
  about: An iron bowl of live coals.
cold_brazier:
  name: cold brazier
  relit: brazier
  about: An iron bowl of ash. A torch or a flask of oil would get it going.
light_crystal:
  name: light crystal
  about: A clear shard, cold and unlit.
crystal_portal:
  name: crystal portal
  step: 6
  footsteps: 100
  light: portal
  stairs: down
  about: A ring of shining crystal that opens downwards.
glowing_fungus:
  name: glowing fungus
  step: 6
  footsteps: 100
  light: fungus
  fertile: true
  about: Pale caps that shed a green light.
faint_rune:
  name: faint rune
  step: 6
  footsteps: 100
  light: rune
  about: A sign cut in the floor, barely shining.
lava:
  name: lava
  light: lava
  burns: 20d6
  environment: lava
  about: Molten rock under a splitting crust.
fountain:
  name: fountain
  about: A round basin with a spout.
dusty_floor:
  name: dusty floor
  step: 6
  footsteps: 70
  plain: true
  about: Dust lies deep enough to hush a boot.
old_web:
  name: old web
  step: 6
  footsteps: 80
  conceals: true
  about: Grey strands, long abandoned.
acid_pitted_floor:
  name: acid-pitted floor
  step: 6
  footsteps: 100
  about: Something has eaten holes in the stone.
cracked_floor:
  name: cracked floor
  step: 6
  footsteps: 110
  about: Loose slabs that click underfoot.
grass:
  name: grass
  step: 6
  footsteps: 70
  fertile: true
  plain: true
  about: Short, soft turf.
wildflowers:
  name: wildflowers
  step: 6
  footsteps: 70
  fertile: true
  plain: true
  about: Turf dotted with colour.
flagstone_path:
  name: flagstone path
  step: 6
  footsteps: 100
  plain: true
  about: Flat stones set in the ground.
tree:
  name: tree
  opaque: true
  height: 2
  hardness: 5
  health: 150
  becomes: forest_floor
  about: A broad trunk under thick leaves.
standing_stone:
  name: standing stone
  opaque: true
  height: 3
  about: A tall stone, raised by hands long dead.
gazebo_floor:
  name: gazebo floor
  step: 6
  footsteps: 120
  height: 2
  roofed: true
  plain: true
  about: Hollow boards under a light roof.
wooden_post:
  name: wooden post
  opaque: true
  height: 2
  roofed: true
  about: A squared timber that holds up the roof.
forest_floor:
  name: forest floor
  step: 6
  footsteps: 80
  fertile: true
  plain: true
  about: Leaf mould and moss.
rocky_ground:
  name: rocky ground
  step: 6
  footsteps: 110
  plain: true
  about: Stones that turn underfoot.
marsh:
  name: marsh
  step: 9
  footsteps: 150
  water: wade
  fertile: true
  about: Tussocks in sucking mud.
dry_grass:
  name: dry grass
  step: 6
  footsteps: 120
  fertile: true
  plain: true
  about: Straw-coloured and crackling.
tall_grass:
  name: tall grass
  step: 6
  footsteps: 110
  fertile: true
  plain: true
  conceals: true
  about: It hisses as you push through.
buttercups:
  name: buttercups
  step: 6
  footsteps: 70
  fertile: true
  plain: true
  about: Turf bright with yellow flowers.
bluebells:
  name: bluebells
  step: 6
  footsteps: 70
  fertile: true
  plain: true
  about: A haze of blue over the ground.
bush:
  name: bush
  step: 12
  footsteps: 150
  height: 1
  fertile: true
  conceals: true
  about: Dense twigs that drag at clothes.
pine:
  name: pine
  opaque: true
  height: 3
  hardness: 5
  health: 150
  becomes: forest_floor
  about: A dark spire of needles.
dead_tree:
  name: dead tree
  height: 2
  hardness: 5
  health: 150
  becomes: forest_floor
  about: Bare, grey branches.
boulder:
  name: boulder
  opaque: true
  height: 1
  about: A rock taller than you.
rock_outcrop:
  name: rock outcrop
  opaque: true
  height: 2
  about: A crag that breaks through the soil.
reeds:
  name: reeds
  step: 9
  footsteps: 130
  height: 1
  fertile: true
  conceals: true
  about: Rattling stems with wet feet.
dirt_road:
  name: dirt road
  step: 6
  footsteps: 90
  plain: true
  about: Beaten earth with wheel ruts.
rubble:
  name: rubble
  step: 9
  footsteps: 150
  kg: 500
  becomes: cracked_floor
  about: Broken stone that shifts and clatters.
deep_water:
  name: deep water
  step: 12
  footsteps: 200
  water: swim
  yields: 2
  about: Black water with no bottom in reach.
thin_ice:
  name: thin ice
  step: 7.2
  footsteps: 100
  holds: 25
  grants: {physical: -4}
  balance: 10
  health: 3
  about: A skin of ice with water moving under it.
ice:
  name: ice
  step: 7.2
  footsteps: 100
  holds: 105
  grants: {physical: -4}
  balance: 10
  health: 15
  about: Grey ice that creaks.
thick_ice:
  name: thick ice
  step: 7.2
  footsteps: 100
  holds: 1000
  grants: {physical: -4}
  balance: 10
  health: 45
  about: White ice, hard as a road.
plank_floor:
  name: plank floor
  step: 6
  footsteps: 120
  height: 2
  roofed: true
  plain: true
  about: Boards that creak.
timber_wall:
  name: timber wall
  opaque: true
  wall: true
  height: 2
  roofed: true
  hardness: 5
  health: 60
  sturdy: 20
  about: Logs, notched and pegged.
iron_ore:
  name: vein of iron ore
  opaque: true
  wall: true
  height: 1
  dig: 60
  about: Rust-red streaks in the rock.
copper_ore:
  name: vein of copper ore
  opaque: true
  wall: true
  height: 1
  dig: 60
  about: Green stains over a ruddy seam.
tin_ore:
  name: vein of tin ore
  opaque: true
  wall: true
  height: 1
  dig: 60
  about: Dark, glassy grains in the rock.
zinc_ore:
  name: vein of zinc ore
  opaque: true
  wall: true
  height: 1
  dig: 60
  about: A dull, bluish seam.
silver_ore:
  name: vein of silver ore
  opaque: true
  wall: true
  height: 1
  dig: 60
  about: Bright threads in the rock.
gold_ore:
  name: vein of gold ore
  opaque: true
  wall: true
  height: 1
  dig: 60
  about: Yellow flecks in white quartz.
mithril_ore:
  name: vein of mithril ore
  opaque: true
  wall: true
  height: 1
  dig: 90
  about: A seam that shines like moonlit water.
adamantium_ore:
  name: vein of adamantium ore
  opaque: true
  wall: true
  height: 1
  dig: 120
  about: A violet-black seam that blunts tools.
steps:
  name: steps
  step: 9
  footsteps: 100
  rise: 0.5
  vantage: 1
  about: A short flight within the level.
trapdoor:
  name: trapdoor
  step: 6
  footsteps: 120
  stairs: down
  about: A hatch with an iron ring, and a ladder under it.
chute:
  name: chute
  step: 6
  footsteps: 100
  stairs: down
  about: A smooth stone throat. Nothing that goes down it climbs back.
curved_wall:
  name: curved wall
  plain: true
  about: Masonry that fills the corner of a round room.
rounded_corner:
  name: rounded corner
  step: 6
  footsteps: 100
  plain: true
  about: The wall of a small round room curves past, and leaves just space to stand.

# Natural features.
loose_stones:
  {name: loose stones, step: 6, footsteps: 130, grants: {physical: -2}, kg: 250,
   becomes: cracked_floor, about: "They roll underfoot."}
dense_rubble:
  {name: dense rubble, step: 12, footsteps: 150, grants: {physical: -4}, kg: 1000,
   becomes: cracked_floor, about: "Blocks and shards, heaped knee-high."}
slick_floor:
  {name: slick floor, step: 6, footsteps: 90, grants: {physical: -2},
   about: "A skin of wet algae."}
slippery_floor:
  {name: slippery floor, step: 12, footsteps: 90, grants: {physical: -4}, balance: 10,
   treacherous: true, about: "Like walking on soap."}
gentle_slope:
  {name: gentle slope, step: 6, footsteps: 100, rise: 0.5, vantage: 1,
   about: "The ground tilts up."}
steep_slope:
  {name: steep slope, step: 12, footsteps: 120, grants: {physical: -2}, rise: 1,
   vantage: 1, about: "Hands are as useful here as feet."}
stalagmite:
  {name: stalagmite, height: 1, top: 3, narrow: true, climb: 20, cover: 1, hardness: 8,
   health: 90, becomes: loose_stones, about: "Ten thousand years of dripping."}
sparse_canopy:
  {name: sparse canopy, height: 2, top: 4.5, climb: 15, conceals: 1,
   about: "Low boughs, with sky between the leaves."}
dense_canopy:
  {name: dense canopy, height: 2, top: 4.5, climb: 15, conceals: 2,
   about: "Low boughs, in a roof of leaves."}
young_tree:
  {name: young tree, step: 12, footsteps: 90, height: 2, cover: 1, top: 3, climb: 15,
   hardness: 5, health: 150, becomes: forest_floor, about: "There is room to stand beside the trunk."}
great_tree:
  {name: great tree, height: 3, cover: 2, top: 6, climb: 15, hardness: 5, health: 600,
   becomes: forest_floor, about: "Three could not link hands round it."}
light_undergrowth:
  {name: light undergrowth, step: 12, footsteps: 130, fertile: true, conceals: 1,
   grants: {physical: -2, sight: -4}, about: "Fern and bramble, up to the waist."}
heavy_undergrowth:
  {name: heavy undergrowth, step: 24, footsteps: 170, height: 1, fertile: true,
   conceals: 2, grants: {physical: -4, sight: -8}, about: "A wall of thorns that has to be leant on."}
uneven_ground:
  {name: uneven ground, step: 6, footsteps: 100, grants: {physical: -2},
   about: "Tussocks and rabbit holes."}
broken_ground:
  {name: broken ground, step: 12, footsteps: 120, grants: {physical: -4},
   about: "All ruts and ledges."}
mud:
  {name: mud, step: 12, footsteps: 120, grants: {physical: -2}, yields: 1,
   about: "It comes over the boots."}
deep_mud:
  {name: deep mud, step: 24, footsteps: 140, grants: {physical: -4}, yields: 2, cover: 1,
   sunk: true, about: "Thigh-deep, and it holds on."}
waist_deep_water:
  {name: waist-deep water, step: 24, footsteps: 140, water: wade, freezes_below: 0,
   grants: {physical: -4}, yields: 1, cover: 1, sunk: true, about: "Swimming it is quicker than wading."}
sand: {name: sand, step: 6, footsteps: 60, plain: true, yields: 1, about: "Fine and dry."}
snow: {name: snow, step: 6, footsteps: 70, plain: true, yields: 1, about: "It squeaks."}
snowdrift:
  {name: snowdrift, step: 12, footsteps: 70, yields: 2, about: "Soft, and deeper than it looks."}
chasm: {name: chasm, drop: 12, adrift: weightless_air, about: "A stone takes a while to land."}
cloud:
  {name: cloud, drop: 180, conceals: 2, adrift: weightless_air, about: "White, wet and no use to stand on."}
open_air: {name: open air, drop: 180, plain: true, adrift: weightless_air, about: "Nothing, for a long way down."}
swirling_debris:
  {name: swirling debris, drop: 180, environment: turbulence, adrift: weightless_air,
   about: "Grit and branches, going round on the wind."}
weightless_air:
  {name: weightless air, step: 9, footsteps: 10, plain: true, about: "You swim through it."}

# Ground that is a hazard.
quicksand:
  {name: quicksand, step: 24, footsteps: 60, yields: 2, environment: quicksand, disguise: mud,
   about: "It quivers."}
acid_pool:
  {name: pool of acid, burns: 10d6, environment: acid, about: "It hisses at the rim."}
boiling_water:
  {name: boiling water, burns: 10d6, environment: boiling_water, about: "It rolls and spits."}
brown_mould:
  {name: brown mould, step: 6, footsteps: 60, about: "Frost furs the stone around it."}
yellow_mould:
  {name: yellow mould, step: 6, footsteps: 60, about: "A soft crust, like dried mustard."}
green_slime:
  {name: green slime, step: 6, footsteps: 80, about: "It hangs overhead in wet ropes."}
scorched_ground:
  {name: scorched ground, step: 6, footsteps: 100, about: "Ash, still warm."}

# Building features.
wreckage:
  {name: wreckage, step: 12, footsteps: 150, cover: 1, about: "It was furniture until just now."}
hewn_floor:
  {name: hewn floor, step: 6, footsteps: 100, balance: 10, about: "Ridged with pick marks."}
uneven_flagstones:
  {name: uneven flagstones, step: 6, footsteps: 100, balance: 10,
   about: "No two lie level."}
natural_floor:
  {name: natural stone floor, step: 12, footsteps: 100, about: "Humps, hollows and shelves."}
arrow_slit:
  {name: arrow slit, height: 1, cover: 2, dig: 30, about: "A hand's breadth of view."}
rope_bridge:
  {name: rope bridge, step: 12, footsteps: 110, health: 8, becomes: frayed_bridge,
   about: "Slats, two ropes and a long way down."}
frayed_bridge:
  {name: hanging rope bridge, step: 24, footsteps: 110, health: 8, becomes: chasm,
   cling: 15, environment: one_rope, about: "It hangs by one rope."}
ramp:
  {name: ramp, step: 9, footsteps: 100, rise: 0.5, vantage: 1, about: "Stairs, or a slope of stone."}
steep_stairs:
  {name: steep stairs, step: 12, footsteps: 100, rise: 1, vantage: 1, balance: 10,
   tumble: 1d4, about: "Nearly a ladder."}
spiral_stairs:
  {name: spiral stairs, step: 9, footsteps: 100, rise: 1, vantage: 1, cover: 1,
   about: "Whoever is higher can duck behind the newel."}
ladder_up:
  {name: ladder up, step: 12, footsteps: 100, stairs: up, climb: 0, about: "Rungs, into the dark."}
ladder_down:
  {name: ladder down, step: 12, footsteps: 100, stairs: down, climb: 0,
   about: "The top two rungs show."}
lift_up:
  {name: lift up, step: 6, footsteps: 110, stairs: up, ride: 15, about: "A cage, on a chain."}
lift_down:
  {name: lift down, step: 6, footsteps: 110, stairs: down, ride: 15,
   about: "A cage, over a shaft."}
tapestry:
  {name: tapestry, step: 6, footsteps: 80, height: 1, conceals: 3, top: 3, climb: 15,
   health: 5, becomes: stone_floor, about: "There is room to stand behind it."}
rough_stone:
  {name: unworked stone, opaque: true, wall: true, height: 1, dig: 45, hardness: 8,
   health: 900, sturdy: 45, climb: 15, about: "The rock as the water left it."}
reinforced_wall:
  {name: reinforced wall, opaque: true, wall: true, height: 1, dig: 60, hardness: 8,
   health: 360, sturdy: 45, climb: 15, about: "Masonry, with iron bars run through it."}
warded_wall:
  {name: warded wall, opaque: true, wall: true, height: 1, dig: 120, hardness: 16,
   health: 360, sturdy: 55, about: "Each block has a sign cut in it."}
