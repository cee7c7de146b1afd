# How each terrain is drawn.
#
# ground  a row of grounds.yaml; a thing with none stands on whatever is next to it
# face    for a wall: [colour, pattern, colour of the pattern]
# draw    shapes in order, in cells from the top left; bot/render/prop_shapes.py has the kinds
# turn    drawn for a wall to its north, and turned to suit
# span    drawn for a way through from north to south, and turned to suit
# danger  it carries a warning sign
solid_rock: {face: ["#a99f90", rough, "#7d7468"]}
stone_wall: {face: ["#f6f1e6", blocks, "#8f887c"]}
window: {face: ["#a9dcf5", blocks, "#f2fbff"]}
bars: {face: ["#6f7b8c", speckled, "#20242c"]}
bone_wall: {face: ["#6d6354", bones, "#fbf3dc"]}
packed_earth: {face: ["#a87c50", rough, "#6f4e2e"]}
granite: {face: ["#c2b4b8", speckled, "#4e4650"]}
timber_wall: {face: ["#c08c50", logs, "#66421f"]}
iron_ore: {face: ["#958c80", ore, "#c8502c"]}
copper_ore: {face: ["#958c80", ore, "#2fd0a0"]}
tin_ore: {face: ["#958c80", ore, "#3a3d44"]}
zinc_ore: {face: ["#958c80", ore, "#8fb0d0"]}
silver_ore: {face: ["#7d766c", ore, "#ffffff"]}
gold_ore: {face: ["#7d766c", ore, "#ffd21f"]}
mithril_ore: {face: ["#7d766c", ore, "#6ff0ff"]}
adamantium_ore: {face: ["#958c80", ore, "#8a3ff0"]}

stone_floor: {ground: stone}
dusty_floor: {ground: dust}
acid_pitted_floor: {ground: pitted}
cracked_floor: {ground: cracked}
grass: {ground: grass}
wildflowers: {ground: wildflowers}
buttercups: {ground: buttercups}
bluebells: {ground: bluebells}
tall_grass: {ground: tall_grass}
dry_grass: {ground: dry_grass}
flagstone_path: {ground: path}
forest_floor: {ground: forest}
rocky_ground: {ground: rocky}
dirt_road: {ground: dirt}
marsh: {ground: marsh}
rubble: {ground: rubble}
plank_floor: {ground: planks}
gazebo_floor: {ground: boards}
shallow_water: {ground: shallows}
still_water: {ground: pool}
running_water: {ground: stream}
deep_water: {ground: deep}
thin_ice: {ground: thin_ice}
ice: {ground: ice}
thick_ice: {ground: thick_ice}
lava: {ground: lava}

stairs_down: {turn: true, draw: [[treads, "#17151a", "#d8d2c6"]]}
stairs_up: {turn: true, draw: [[treads, "#ffffff", "#8d867b"]]}
trapdoor:
  draw: [[box, 0.08, 0.08, 0.92, 0.92, "#a8733a"], [line, 0.3, 0.1, 0.3, 0.9, "#5e3c18"],
    [line, 0.7, 0.1, 0.7, 0.9, "#5e3c18"]]
chute: {draw: [[disc, 0.5, 0.5, 0.47, "#9a948a"], [disc, 0.5, 0.5, 0.38, "#17151a"]]}
steps: {turn: true, draw: [[treads, "#e4ded2", "#b3ac9f"]]}
curved_wall: {draw: [[curve, 1.0, "#f6f1e6"]]}
rounded_corner: {draw: [[curve, 0.6, "#f6f1e6"]]}
crystal_portal:
  draw: [[disc, 0.5, 0.5, 0.45, "#d9c2ff"], [disc, 0.5, 0.5, 0.32, "#3b1a78"],
    [icon, weather_hurricane, 0.56, "#c9a4ff"]]

altar:
  draw: [[box, 0.06, 0.18, 0.94, 0.82, "#f6f1e4"], [box, 0.3, 0.18, 0.7, 0.82, "#b8323c"],
    [icon, star_four_points, 0.46, "#ffe27a"]]
forgotten_altar:
  draw: [[box, 0.06, 0.18, 0.94, 0.82, "#b8c0a8"], [box, 0.3, 0.18, 0.7, 0.82, "#566e52"],
    [icon, star_four_points, 0.42, "#e4f0b4"]]
spent_altar:
  draw: [[box, 0.06, 0.18, 0.94, 0.82, "#938e88"], [icon, star_four_points_outline, 0.46, "#45413e"],
    [line, 0.2, 0.18, 0.3, 0.5, 0.18, 0.82, "#2c2622"]]
anvil: {draw: [[icon, anvil, 0.88, "#7f8b9c"]]}
makeshift_anvil: {draw: [[disc, 0.5, 0.5, 0.42, "#b58650"], [icon, anvil, 0.6, "#8a857e"]]}
spring:
  draw: [[rock, 0.46, "#b4ad9f"], [disc, 0.5, 0.5, 0.29, "#55acf0"], [icon, water, 0.4, "#eaf8ff"]]
fountain:
  draw: [[disc, 0.5, 0.5, 0.48, "#ece6da"], [disc, 0.5, 0.5, 0.37, "#4aa0ea"],
    [icon, fountain, 0.54, "#ffffff"]]
weapon_rack: {draw: [[box, 0.06, 0.3, 0.94, 0.7, "#94642f"], [icon, sword_cross, 0.74, "#e4ebf4"]]}
workbench: {draw: [[box, 0.04, 0.16, 0.96, 0.84, "#b98548"], [icon, hammer_wrench, 0.56, "#dde3ec"]]}
shrine_stone: {draw: [[rock, 0.44, "#b9b6b4"], [icon, hands_pray, 0.52, "#f7e7a8"]]}
shelves:
  turn: true
  draw: [[box, 0.0, 0.08, 1.0, 0.64, "#85592b"], [box, 0.08, 0.16, 0.25, 0.56, "#c4463c"],
    [box, 0.25, 0.16, 0.41, 0.5, "#e9d9a8"], [box, 0.41, 0.16, 0.58, 0.56, "#4677b8"],
    [box, 0.58, 0.16, 0.74, 0.52, "#5a9a54"], [box, 0.76, 0.16, 0.92, 0.56, "#d9a440"]]
bed:
  turn: true
  draw: [[box, 0.17, 0.05, 0.83, 0.97, "#94642f"], [box, 0.22, 0.1, 0.78, 0.92, "#efe8d8"],
    [box, 0.3, 0.14, 0.7, 0.32, "#ffffff"], [box, 0.22, 0.4, 0.78, 0.92, "#a8423e"]]
table:
  draw: [[box, 0.02, 0.15, 0.98, 0.85, "#c08c50"], [line, 0.04, 0.38, 0.96, 0.38, "#8a6238"],
    [line, 0.04, 0.62, 0.96, 0.62, "#8a6238"], [disc, 0.36, 0.48, 0.14, "#f1ede4"],
    [disc, 0.7, 0.4, 0.07, "#a9b0ba"]]
stool:
  draw: [[disc, 0.5, 0.24, 0.07, "#70491f"], [disc, 0.27, 0.64, 0.07, "#70491f"],
    [disc, 0.73, 0.64, 0.07, "#70491f"], [disc, 0.5, 0.5, 0.24, "#c89658"]]
fence: {draw: [[rails, 0.1, "#c89658"], [box, 0.38, 0.38, 0.62, 0.62, "#94642f"]]}
drystone_wall: {draw: [[rails, 0.36, "#8f8a80"], [cobbles, "#c9c4b8"]]}
statue: {draw: [[disc, 0.5, 0.5, 0.45, "#8f8b88"], [icon, human_handsup, 0.8, "#fbf8f2"]]}
worn_statue: {draw: [[rock, 0.45, "#88907c"], [icon, human_male, 0.74, "#cfd2c2"]]}
gravestone: {draw: [[icon, grave_stone, 0.84, "#c3c6c8"]]}
empty_grave_plot:
  draw: [[box, 0.18, 0.04, 0.82, 0.96, "#9a7348"], [box, 0.29, 0.14, 0.71, 0.86, "#2b2018"],
    [icon, shovel, 0.38, "#cfd4da"]]
empty_niche:
  draw: [[box, 0, 0, 1, 1, "#ddd6c8"], [arch, "#2a2522"]]
sealed_niche:
  draw: [[box, 0, 0, 1, 1, "#ddd6c8"], [arch, "#a39a8a"], [icon, skull, 0.42, "#f4eedc"]]
sarcophagus: {draw: [[coffin, 1, "#e3ddd0"], [icon, human_male, 0.62, "#a59d8e"]]}
open_sarcophagus:
  draw: [[coffin, 1, "#e3ddd0"], [coffin, 0.74, "#2a2522"], [icon, bone, 0.34, "#efe6cc"]]
chest: {draw: [[icon, treasure_chest, 0.8, "#e0a23c"]]}
open_chest:
  draw: [[box, 0.15, 0.14, 0.85, 0.4, "#e0a23c"], [box, 0.15, 0.4, 0.85, 0.86, "#c4872e"],
    [box, 0.24, 0.47, 0.76, 0.78, "#33241a"]]
smashed_chest:
  draw: [[shape, 0.14, 0.42, 0.4, 0.36, 0.5, 0.56, 0.42, 0.84, 0.18, 0.86, "#c4872e"],
    [shape, 0.58, 0.44, 0.88, 0.52, 0.8, 0.88, 0.54, 0.8, 0.64, 0.62, "#c4872e"],
    [shape, 0.3, 0.14, 0.78, 0.22, 0.76, 0.34, 0.28, 0.26, "#e0a23c"]]
wreckage:
  draw: [[shape, 0.08, 0.62, 0.84, 0.2, 0.92, 0.34, 0.16, 0.76, "#b98a52"],
    [shape, 0.22, 0.14, 0.34, 0.1, 0.7, 0.86, 0.58, 0.9, "#8a6238"],
    [shape, 0.66, 0.56, 0.92, 0.6, 0.9, 0.72, 0.7, 0.7, "#cfa068"]]
wall_torch:
  turn: true
  draw: [[box, 0.42, 0.0, 0.58, 0.4, "#5a4a3c"], [flame, 0.62]]
candlestick:
  draw: [[disc, 0.5, 0.72, 0.2, "#cfa440"], [box, 0.42, 0.4, 0.58, 0.76, "#fff8e4"],
    [flame, 0.38, 0.26]]
brazier: {draw: [[disc, 0.5, 0.52, 0.42, "#55525a"], [disc, 0.5, 0.52, 0.31, "#b5300e"], [flame, 0.7]]}
cold_brazier:
  draw: [[disc, 0.5, 0.52, 0.42, "#55525a"], [disc, 0.5, 0.52, 0.31, "#b4aea6"], [disc, 0.5, 0.52, 0.15, "#2c2622"]]
light_crystal:
  draw: [[shape, 0.5, 0.06, 0.74, 0.42, 0.5, 0.94, 0.26, 0.42, "#a8e6ff"],
    [shape, 0.5, 0.06, 0.74, 0.42, 0.5, 0.94, "#e8faff"]]
glowing_fungus:
  draw: [[icon, mushroom, 0.56, "#7dffd0", 0.38, 0.42], [icon, mushroom, 0.4, "#b8ffe0", 0.72, 0.68]]
faint_rune: {draw: [[ring, 0.4, "#3aa8e8"], [icon, pentagram, 0.56, "#8fe0ff"]]}
old_web: {draw: [[icon, spider_web, 0.98, "#ffffff"]]}
wooden_post: {draw: [[disc, 0.5, 0.5, 0.33, "#85592b"], [disc, 0.5, 0.5, 0.24, "#d9ac70"], [ring, 0.12, "#94642f"]]}

tree: {draw: [[canopy, 0.64, "#3f8a3c"]]}
pine: {draw: [[needles, 0.62, "#24694a"]]}
dead_tree: {draw: [[branches, 0.54, "#8d7a66"]]}
bush: {draw: [[canopy, 0.4, "#62a544"], [berries, "#d63d48"]]}
reeds: {ground: marsh, draw: [[stalks, "#d5d27a"]]}
boulder: {draw: [[rock, 0.5, "#aeaba6"]]}
rock_outcrop: {draw: [[rock, 0.6, "#8f877c"], [icon, image_filter_hdr, 0.78, "#d2cbbf"]]}
standing_stone:
  draw: [[shape, 0.24, 0.94, 0.28, 0.18, 0.5, 0.0, 0.72, 0.14, 0.78, 0.94, "#a9b0ba"],
    [icon, weather_hurricane, 0.34, "#69717d"]]

loose_stones: {ground: scree}
dense_rubble: {ground: heaped}
slick_floor: {ground: slick}
slippery_floor: {ground: slippery}
gentle_slope: {ground: gentle}
steep_slope: {ground: steep}
stalagmite:
  draw: [[spike, 0.24, 0.8, 0.42, "#bfb09a"], [spike, 0.76, 0.84, 0.52, "#bfb09a"],
    [spike, 0.5, 0.92, 0.92, "#e2d6c0"]]
sparse_canopy: {draw: [[branches, 0.56, "#8d6a44"], [foliage, 0.5, 9, "#74b84a"]]}
dense_canopy:
  draw: [[foliage, 0.46, 16, "#25602f"], [foliage, 0.24, 8, "#357a38"], [foliage, 0.06, 2, "#4c9444"]]
young_tree: {draw: [[canopy, 0.34, "#9ccb4e"], [disc, 0.5, 0.5, 0.08, "#85592b"]]}
great_tree: {draw: [[canopy, 0.69, "#2a6a34"], [canopy, 0.44, "#4c9440"]]}
light_undergrowth: {ground: ferns}
heavy_undergrowth: {ground: thorns}
uneven_ground: {ground: tussocks}
broken_ground: {ground: ruts}
mud: {ground: mud}
deep_mud: {ground: mire}
waist_deep_water: {ground: waist_deep}
sand: {ground: sand}
snow: {ground: snow}
snowdrift: {ground: drift}
chasm: {ground: chasm}
cloud: {ground: cloud}
open_air: {ground: air}
weightless_air: {ground: ether}
swirling_debris: {ground: whirl, danger: true}

quicksand: {ground: quicksand, danger: true}
acid_pool: {ground: acid, danger: true}
boiling_water: {ground: boiling, danger: true}
brown_mould: {ground: brown_mould, danger: true}
yellow_mould: {ground: yellow_mould, danger: true}
green_slime: {ground: slime, danger: true}
scorched_ground: {ground: ash}

hewn_floor: {ground: hewn}
uneven_flagstones: {ground: heaved}
natural_floor: {ground: shelved}
arrow_slit:
  span: true
  draw: [[shape, 0, 0.1, 0.16, 0.1, 0.44, 0.5, 0.16, 0.9, 0, 0.9, "#f6f1e6"],
    [shape, 1, 0.1, 0.84, 0.1, 0.56, 0.5, 0.84, 0.9, 1, 0.9, "#f6f1e6"],
    [box, 0.44, 0.26, 0.56, 0.74, "#17151a"]]
rope_bridge: {ground: chasm, span: true, draw: [[slats, 0, "#d9ac70"]]}
frayed_bridge: {ground: chasm, span: true, draw: [[slats, 1, "#b98548"]]}
ramp:
  turn: true
  draw: [[shape, 0.04, 0.02, 0.96, 0.02, 0.84, 0.98, 0.16, 0.98, "#cfc8ba"],
    [shape, 0.2, 0.02, 0.8, 0.02, 0.5, 0.9, "#f6f1e6"]]
steep_stairs: {turn: true, draw: [[treads, "#fbf6ea", "#6f685e", 8, 0.16]]}
spiral_stairs: {draw: [[winders, "#fbf6ea", "#6f685e"]]}
ladder_up: {draw: [[disc, 0.5, 0.5, 0.46, "#fff6d8"], [ladder, "#c89658"]]}
ladder_down: {draw: [[disc, 0.5, 0.5, 0.46, "#17151a"], [ladder, "#c89658"]]}
lift_up: {draw: [[cage, "#f1e6c8", "#7f8b9c"]]}
lift_down: {draw: [[cage, "#17151a", "#9fabbc"]]}
tapestry:
  turn: true
  draw: [[shape, 0.04, 0.14, 0.96, 0.14, 0.96, 0.66, 0.73, 0.8, 0.5, 0.66, 0.27, 0.8, 0.04, 0.66, "#9c2f4c"],
    [shape, 0.5, 0.26, 0.68, 0.43, 0.5, 0.6, 0.32, 0.43, "#ffd76a"],
    [line, 0.18, 0.2, 0.18, 0.66, "#ffd76a"], [line, 0.82, 0.2, 0.82, 0.66, "#ffd76a"],
    [box, 0, 0.08, 1, 0.19, "#c89658"]]
rough_stone: {face: ["#7f858c", crags, "#c3c8cc"]}
reinforced_wall: {face: ["#e2ddd2", bars, "#39404e"]}
warded_wall: {face: ["#4a3a86", runes, "#9ff0ff"]}
