sound:
  name: a sound
  printed: [👂, a sound near]
  also: [ear, ring, noise]
  about: Something was heard. On the map, it came from within the ring around the ear.
  see: [sound, listening]
colours:
  name: map colours
  printed: ["Map:"]
  also: [remembered, black, slate blue, fog of war]
  about: Warm light is what you see now, slate blue what you remember, and black is unknown.
  see: [tokens, sack, magnifier, red triangle, map marks]
tokens:
  name: tokens
  printed: ["Foes:", (foe)]
  also: [foe, label, letter, badge, spiked]
  about: Round ones are friends, square ones neutral, and spiked ones foes. Their letters match the card's list.
cell:
  name: cell
  also: [square, coordinates, C4]
  about: One square of the map, named by its column and row, like `C4`.
sack: {name: sack, printed: [], about: "Loot that you have seen, and not yet taken.", see: [Take the loot]}
magnifier: {name: magnifier, printed: [], also: [magnifying glass, feature], about: Something to examine or use.}
trap: {name: red triangle, also: [triangle], about: A live trap that you have found. Routes go round it where they can., see: [traps]}
danger:
  name: dangerous ground
  printed: [dangerous ground, deadly pool]
  also: [skull, yellow diamond, "!", "!!", ^^]
  about: A skull on a yellow diamond marks ground that does harm, such as acid or quicksand. The whole patch does.
flames: {name: flames, printed: [], also: [fire, "**", unlit], about: Flames on dark red ground are a fire. A small one is a light., see: [fires]}
drop: {name: a drop, printed: [a drop, a dangerous drop], also: [ledges, vv, v!], about: Rock ledges that step down into darkness or sky., see: [falling]}
slope: {name: slope, printed: [], about: "A wedge marks it: the taller, the steeper. It does not show which way is up."}
stripes: {name: stripes, also: [area, zone, marked area, area being placed, "%", "%%"], about: "Stripes inside a coloured line are an area: a spell, a hazard's reach or someone's mark."}
arrowheads: {name: arrowheads, also: [arrows, path], about: "The way that you have just walked. On a river, they point downstream."}
edge: {name: edge of the map, also: [dotted line, xx], about: "A dotted line, which nobody can cross."}
floor:
  name: floor in sight
  printed: [floor in sight, floor remembered]
  also: [., ":"]
  about: On a text map, `.` is floor that you see now, and `:` floor that you remember.
unknown: {name: not yet seen, also: [unseen, "?"], about: "On a text map, `?` is an opening that nobody has seen into."}
wall:
  name: wall
  printed: [wall to the]
  also: ["##", "|", _]
  about: It blocks the way, and sight. With a pick you can dig through.
  see: [digging]
window_edge:
  name: a window's edge
  printed: [window to the]
  also: [")"]
  about: A window or bars. You can see and shoot through, but not walk through.
curtain:
  name: curtain
  printed: [curtain to the]
  also: ["}"]
  about: You can walk through it, but not see through it.
obstacle: {name: obstacle, also: ["[]"], about: Something in the way. It gives cover in a fight.}
slow_ground: {name: slow ground, also: [;], about: Each step takes longer here., see: [walking]}
water:
  name: water on the map
  printed: []
  also: [water, "~", ~~]
  about: You can wade the shallows, but only a trained swimmer goes into deep water.
  see: [deep water]
bridge: {name: bridge, printed: [], also: ["="], about: A way over water or a drop. A hanging one takes a check.}
stairs: {name: stairs up and down, printed: [stairs up, stairs down], also: [<, ">"], about: The way to another level., see: [stairs]}
country:
  name: overland map
  printed: [a map of the country]
  also: [parchment, "@", "@?", the party, landmark, dungeon, place]
  about: The red token is the party, and blank parchment is unknown. Houses are a town, a dark gate a dungeon, and a flag another place.
  see: [roads and rivers, travel]
lines:
  name: roads and rivers
  printed: [highway, trail]
  also: [river, road, boat]
  about: A double line is a highway, a dashed one a trail, and a blue one a river. It is harder to get lost along them.
  see: [getting lost and foraging]
