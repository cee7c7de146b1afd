# An event strikes once: `bury` within `radius` metres, and `slide` for `rim` metres beyond. One with a
# `width` is a front, so many cells of 1.5 m across, of which the middle half is its bury area. It
# comes after `warning` seconds, `leaves` a terrain, and fills its area with a `zone` that `lasts`.
# One that `spreads` goes over whatever can burn, so many metres a round down a wind, and each part
# of it `lasts`. One that `flows` covers so many cells of 1.5 m a round with its `molten` terrain, and
# `runs` for so many metres. Each ends with the words in `over`.
#
# A growth lies on its `ground`. It has an `aura` beside it, or does its `bury` when stepped on, and
# is then gone if it `drops`. Damage of one kind `kills` it and another `feeds` it. It may be `dormant`
# in bright light, or be hidden until a check of `spot`.
#
# Strikes are as in environments.yaml. `level` says how dangerous it is.
avalanche:
  name: avalanche
  level: 7
  width: 1d6*20
  warning: 12
  bury: &bury
    {attack: 5, defence: reflex, halves: true, S: [{damage: 8d6, kind: crushing}, {condition: buried, lasts: 9 days}]}
  slide: &slide
    {attack: 5, defence: reflex, S: [{damage: 3d6, kind: crushing}, {condition: buried, lasts: 9 days}]}
  leaves: snowdrift
  omen: High above, something cracks, and the slope begins to move.
  told: The slope comes roaring down.
  about: Snow or rock, faster than anyone can run.
brown_mould:
  {name: brown mould, level: 2, ground: brown_mould, aura: brown_mould, kills: cold, feeds: fire,
   about: "It drinks warmth. Fire makes it spread, and cold kills it."}
cave_in:
  {name: cave-in, level: 8, radius: 1.5, rim: 3, bury: *bury, slide: *slide, leaves: dense_rubble,
   told: "The roof comes down.", about: "Worst in the middle."}
flood:
  name: flash flood
  level: 4
  radius: 9
  warning: 60
  bury: {attack: 5, defence: reflex, spares: {flies: 1}, S: [{damage: 3d6, kind: crushing}]}
  zone: rapids
  lasts: 3d4 hours
  omen: There is a roar upstream, and the pebbles start to dance.
  told: A brown wall of water goes through.
  about: Dry ground becomes rapids, for hours.
forest_fire:
  name: forest fire
  level: 6
  radius: 3
  zone: forest_fire
  lasts: 2d4*10 minutes
  spreads: 36
  glow: severe_heat
  leaves: scorched_ground
  told: Fire takes hold.
  over: The last of the fire dies down.
  about: It creeps in still air and races down a wind. Its heat is felt from 30 m.
green_slime:
  name: green slime
  level: 4
  ground: green_slime
  drops: true
  kills: fire
  bury: {S: [{condition: slimed, lasts: 1 day}]}
  told: Slime drops from above.
  about: Scrape it off at once. After a round it has to be cut, burnt or frozen off.
lava_flow:
  name: lava flow
  level: 5
  radius: 1.5
  warning: 12
  flows: 1d10+2
  runs: 60
  molten: lava
  bury:
    {attack: 5, defence: reflex, spares: {flies: 1}, F: [{damage: 2d6, kind: fire}],
     S: [{damage: 20d6, kind: fire}, {condition: molten, lasts: 1d3 rounds}]}
  lasts: 2d4 hours
  leaves: scorched_ground
  omen: The ground bulges, and glows along every crack.
  told: Lava wells up, and begins to run.
  over: The lava has crusted over, and will bear weight.
  about: It runs straight on until a wall, a shut door or deep water stops it. Step aside.
large_lava_bomb:
  name: large lava bomb
  level: 5
  radius: 9
  bury: {attack: 5, defence: reflex, halves: true, S: [{damage: 6d6, kind: crushing}, {damage: 6d6, kind: fire}]}
  told: A cartload of molten rock bursts on the ground.
  about: Thrown by a volcano.
small_lava_bomb:
  name: small lava bomb
  level: 2
  radius: 9
  bury: {attack: 5, defence: reflex, halves: true, S: [{damage: 2d6, kind: crushing}, {damage: 2d6, kind: fire}]}
  told: A gobbet of molten rock bursts on the ground.
  about: Thrown by a volcano.
pyroclastic_flow:
  name: pyroclastic flow
  level: 10
  width: 1d6*20
  warning: 12
  bury:
    {attack: 5, defence: reflex, halves: true,
     S: [{damage: 10d6, kind: fire}, {condition: buried, lasts: 9 days}, {condition: in_searing_ash, lasts: 1d4 rounds}]}
  slide:
    {attack: 5, defence: reflex,
     S: [{damage: 2d6, kind: fire}, {condition: buried, lasts: 9 days}, {condition: in_hot_ash, lasts: 1d4 rounds}]}
  zone: toxic_air
  lasts: 1 minute
  leaves: scorched_ground
  omen: A grey cloud, lit from within, spills down the mountain.
  told: The burning cloud rolls over everything.
  about: Ash and poison, as hot as a forge.
quicksand:
  {name: quicksand, level: 2, ground: quicksand, spot: 15,
   about: "It looks like mud. Swim to stay up, and it takes Strength against 15 to get anyone out."}
yellow_mould:
  name: yellow mould
  level: 6
  ground: yellow_mould
  radius: 3
  kills: fire
  dormant: true
  bury: {attack: 5, spares: {breathless: 1}, S: [{drain: constitution, by: 1d6}], CS: [{drain: constitution, by: 3d6}]}
  told: The mould bursts in a cloud of spores.
  about: Do not tread on it. Fire destroys it, and it sleeps in sunlight.
