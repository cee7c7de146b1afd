rushlight: 1
title: The Winter Door
intro: >
  The barley is still standing, and it has snowed twice. The wind that brings it comes from one
  spot on the Hoarfell, where the hermits used to keep a door shut. Nobody has seen their smoke since
  midsummer.
goal:
  text: Find the hermits' door on the Hoarfell, and shut it.
  reach: The Hinge
  ending: >
    It takes all of you, leaning on nothing. The door comes to with a click, and the silence is so
    sudden that your ears ring. Somewhere far below, an eave begins to drip.

sky: {climate: temperate, season: autumn, hour: 8, weather: [thunderstorm, calm, snow]}

overland:
  km: 5
  #   A B C D E F G H I J K L M N
  map: |
      f f t t o o h h ^ ^ ^ g g ^
      f F f t o o o h h ^ ^ g g ^
      F F f t t o o h h h ^ ^ ^ ^
      F f f t . o o o h h h ^ ^ ^
      f f t . . . o o o h h h ^ h
      t t . , , . . m m o o h h h
      . . , , , . m m s m o o h t
      . , , , ~ ~ m s s m . t t f
      . . , ~ ~ ~ ~ m m . . t f f
  legend:
    g: {land: glacier, altitude: 2100}
  highways: [A8 C7 D7]
  trails: [D7 E5 G4 I3 K2 L2, G4 I5 K6]
  rivers: [K3 I4 H6 F8]
  places:
    Barleymow:
      at: D7
      town: true
      text: Sacks are stacked against every north wall. The shop has put its winter cloaks in the window.
    The Drover's Cairn:
      at: G4
      text: Someone has chalked on the topmost stone, “Cold does not mind the Fell. It minds you. Wrap up.”
    Crook Farm:
      at: K6
      town: true
      hidden: true
      text: One shepherd has stayed. She sells what the others left, and lets out the hayloft.
    The Hoarfell:
      at: L2
      dungeon: main
      text: The path ends at a frozen tarn. The wind comes over it in one straight line, like a rope.

levels:
  - name: The Tarn
    theme: outdoors
    altitude: 2100
    floor: snow
    wall: granite
    wandering: none
    map: |
      ######################
      ####....::############
      ###.......:###..i..###
      #<....~~~~..##..3...##
      ##.1.~~~~~~.+......>##
      ##...~~tt~~.##.b..b.##
      ###/..~tt~.:##########
      ####//..2..:##########
      #####..o...###########
      ######################
    legend:
      "~": thick ice
      t: thin ice
      ":": snowdrift
      "/": steep slope
      o: boulder
      b: bed
      i: brazier
      "+": {stuck: true, terrain: plank floor}
    rooms:
      1:
        name: The Shore
        cells: [B2:K7]
        text: Prayer flags stand straight out from their poles. Across the ice is a hut, built into the cliff.
      2:
        name: The Lee
        cells: [L3:L7, F8:L9]
        text: Paw prints go round and round the hut, and have worn a path.
        encounter: {monsters: 3 wolves, stance: hostile, hoard: false}
      3:
        name: The Hermits' Hut
        cells: [O3:T6, N5]
        light: dim
        temperature: 12
        sanctuary: true
        text: >
          Two beds, two bowls, and a brazier that has not been allowed to go out. On the wall: “Gone to
          see about the draught. Mind the brown stuff. Do not pull the prop while under it.”
    features:
      - name: hermits' locker
        at: S3
        treasure: {items: [winter cloak x2, rations x4, healing potion x2], coins: {silver: 4d6*5}}
    triggers:
      - at: G8:H9
        text: Your voices come back off the cliff, twice.
        effects: {hazard: avalanche, at: G2, radius: 0, towards: east}

  - name: The Blue Galleries
    theme: cave
    temperature: -6
    floor: natural stone floor
    wandering: [cave bats, 3 skeletons]
    map: |
      ###########################
      ###.....####...m###########
      ##<..1..........######...##
      ###..^...###..2.####...5..#
      ####....#####...####......#
      #####.#######.######.^...>#
      #####.####....#########K###
      ###....###.vvvv#######...##
      ##..3...##.vvvv####...6..##
      ##~~~.......BBBB........###
      ###~~~..###vvvv#####...####
      ###########################
    legend:
      ".": cracked floor
      "^": stalagmite
      m: brown mould
      v: chasm
      B: rope bridge
      "~": still water
      K: {key: tuning fork}
      ">": {terrain: crystal portal, to: {level: 3, at: B4}}
    zones:
      - {environment: strong wind, at: L7:S11, towards: west}
    rooms:
      1:
        name: The Throat
        text: The walls are ice, and very old. A moth is frozen in them, as wide as a door.
      2:
        name: The Larder
        text: Hams hang from the roof. A brown fur has grown over the north wall, and it is much colder there.
        encounter: {monsters: 4 kobolds, stance: uncertain}
      3:
        name: The Still Pool
        text: One hermit sits under the ice with his hands folded. He seems to be holding something.
        encounter: {monsters: 4 skeletons}
      5:
        name: The Door
        text: >
          It is an ordinary door, painted green, and it stands wide open on the sky. The other hermit's
          sandals are side by side on the mat.
        sound: a wind like an organ pipe
        sanctuary: true
      6:
        name: The Propped Hall
        text: One pit prop holds up more ice than it should.
        encounter: {monsters: [2 hobgoblins, 2 goblin archers], stance: attacks}
    features:
      - name: hermit's hands
        at: D10
        treasure: {keys: tuning fork, valuables: {silver door-knocker: 120}, items: hearth ring}
      - name: hams
        at: P5
        treasure: {items: rations x4, coins: {gold: 3d6*5}}
      - name: rope to the prop
        at: K10
        verb: Pull
        text: Far across the gap, something creaks.
        effects: {hazard: cave-in, at: X8, radius: 0}

  - name: The Other Side
    plane: air
    theme: outdoors
    light: bright
    temperature: 6
    floor: open air
    wall: granite
    wandering: none
    map: |
      ###################
      #rrr...cc....c..rr#
      #r1r....c..c...rrr#
      #Orr...........r2r#
      #rrr..c.....c..rrr#
      #....ccc...cc...rr#
      ###################
    legend:
      r: rocky ground
      c: cloud
      O: {terrain: crystal portal, to: {level: 2, at: Y6}}
    rooms:
      1:
        name: The Step
        cells: [B2:D5]
        text: Sky, in every direction. Your hair floats. The door is far out there, turning slowly on its hinge.
      2:
        name: The Hinge
        cells: [P2:R6]
        text: A hinge as tall as a tower, rimed with frost. Things are roosting on it.
        encounter: {monsters: [1 harpy, 3 cave bats], stance: attacks, aware: true}
    triggers:
      - at: B2:D5
        affects: party
        text: A knotted line drifts past, made fast to the step. You each take a turn of it round your waist.
        effects: [{cure: tumbling}, {condition: light-footed, lasts: 8 hours}]
