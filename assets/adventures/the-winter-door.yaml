rushlight: 1
title: The Winter Door
intro: >
  The barley is still standing, and it has snowed twice. The wind that brings it comes from one
  spot on the Hoarfell, where two hermits used to keep a door shut. Nobody has heard their bell since
  midsummer. Buy cloaks and food before you go.
goal:
  text: Find the hermits' door on the Hoarfell, and free whatever holds it open.
  reach: The Hinge
  ending: >
    You kick the nest out of the hinge, and the door begins to swing. Hand over hand down the line, the
    old woman first, you land in a heap on the mat as it clicks shut. She puts on her sandals, and asks
    after her brother. In the quiet, somewhere far below, an eave begins to drip.

scaling: [0.15, 0.54, 0.88, 1.35, 1.62, 1.88]

sky: {climate: temperate, season: autumn, hour: 8, weather: [thunderstorm, calm, snow]}

overland:
  km: 5
  start: Barleymow
  danger: 1-in-6
  encounters: [3 wolves, 3 bandits, 4 goblins, {monsters: 2 hobgoblins, stance: uncertain}]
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
  rivers: [{through: [K3, I4, H6, F8], current: 1}]
  places:
    Barleymow:
      at: D7
      town: true
      text: >
        Sacks are stacked against every north wall, and the shop has put its winter cloaks in the window.
        The trail goes by the Drover's Cairn. Boats can be had on the mere, and the river is slow.
    The Drover's Cairn:
      at: G4
      text: >
        Someone has chalked on the topmost stone, “Cold does not mind the Fell. It minds you. Wrap up.”
        A side trail goes south-east, towards a thread of smoke.
    The Ice Wharf:
      at: H6
      text: >
        Blocks of blue ice wait for a barge, under a sign: FRESH FROM THE FELL, ALL YEAR ROUND. Somebody
        is doing well out of this weather.
      encounter: {monsters: 2 hobgoblins, stance: indifferent}
    Crook Farm:
      at: K6
      town: true
      hidden: true
      text: >
        One shepherd has stayed. She sells what the others left, and lets out the hayloft. “Ring the bell
        when you get up there,” she says. “They always did, to bring the snow down before it chose to.”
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
    # ABCDEFGHIJKLMNOPQRSTUV
    map: |
      ######################
      ####//////############
      ###.......:###__i__###
      #<....~~~~..##______##
      ##.1.~~~~~~.+______>##
      ##p..~~tt~~.##_b__b_##
      ###/..~tt~.:##########
      ####//..2..:##########
      #####..o..x###########
      ######################
    legend:
      "~": thick ice
      t: thin ice
      ":": snowdrift
      "/": steep slope
      _: plank floor
      o: boulder
      p: shrine stone
      x: chest
      b: bed
      i: brazier
      "+": {stuck: true, terrain: plank floor}
    hinges: [M5 west]
    rooms:
      1:
        name: The Shore
        cells: [B2:K7]
        text: >
          Prayer flags stand straight out from their poles, and point away from a hut across the tarn.
          The ice is dark in the middle. The south shore has paw prints, and a great lip of snow
          overhangs the north.
      2:
        name: The Lee
        cells: [L3:L7, F8:L9]
        text: The wolves have worn a path before the hut, and eaten the harness off a sledge.
        encounter: {monsters: 3 wolves, stance: hostile, hoard: false}
      3:
        name: The Hermits' Hut
        cells: [O3:T6, N5]
        light: dim
        temperature: 12
        sanctuary: true
        text: >
          Two beds, two bowls, and a brazier that does not know how to go out. On the wall: “Gone to see
          about the draught. Keep fire from the brown stuff. Pull the prop from this side of the bridge.”
    traps:
      - name: overhanging snow
        id: cornice
        at: F3:J3
        text: That was all that the overhang was waiting for. Keep off the north shore!
        find: 5-in-6
        disarm: 16
        springs: 6
        level: 0
        effects: {hazard: avalanche, at: G2, radius: 0.75, towards: east}
    features:
      - name: bell for bringing down snow
        at: C6
        verb: Ring
        text: The note goes round the cliffs and comes back. There is no more snow to fall.
        sets_off: cornice
      - name: gnawed sledge
        at: K9
        treasure: {items: [healing potion, oil x2, crossbow], coins: {gold: 2d6*5}}
      - name: hermits' locker
        at: S3
        treasure: {items: [winter cloak x2, rations x4, healing potion x2], coins: {silver: 4d6*5}}

  - name: The Blue Galleries
    theme: cave
    temperature: -6
    floor: natural stone floor
    wandering: [cave bats, 3 skeletons]
    # ABCDEFGHIJKLMNOPQRSTUVWXYZ
    map: |
      ###########################
      ###.....####...m###########
      ##<..1..........######...##
      ###..^...###..2.####...5..#
      ####....#####...####......#
      #####.#######.######.^...>#
      #####.####....#########K###
      ###....###.vvvv####......##
      ##..3...##.vvvv####......##
      ##~~~.......BBBB.....^..###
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
        text: >
          The walls are ice, and very old. A moth is frozen in them, as wide as a door. In the south
          passage the floor is white, and sags.
      2:
        name: The Larder
        text: >
          Kobolds have been wintering among the hermits' hams. A brown fur has grown over the north-east
          corner, and it is much colder there.
        encounter: {monsters: 4 kobolds, stance: uncertain}
      3:
        name: The Still Pool
        text: >
          Earlier hermits were laid to rest here, and the wind has got them up. The latest sits frozen to
          the waist, holding something out for whoever should come.
        encounter: {monsters: 4 skeletons}
      4:
        name: The Ice Quarry
        at: W9
        text: >
          The hobgoblins have sawn out everything that held up the roof. They have put a lock on the north
          door, with two thin slots, so that nobody can stop the winter.
        sound: saws, and a roof that groans
        encounter: {monsters: [2 hobgoblins, 2 goblin archers], stance: attacks}
      5:
        name: The Door
        text: >
          It is an ordinary door, painted green, and it stands wide open on the sky. A small pair of sandals
          is side by side on the mat.
        sound: a wind like an organ pipe
        sanctuary: true
    traps:
      - name: snow bridge
        at: F6
        text: The white floor was only a crust.
        find: 4-in-6
        springs: 3
        save: {defence: reflex}
        effects: [{fall: 6, onto: snowdrift}, {fatigue: 1}, {prose: It is a long climb out.}]
      - name: kobolds' snare
        at: K3
        design: melee 1d6 crushing, easy to find, easy to disarm, portable
      - name: rack of icicles
        at: N7
        text: The icicles come down like a dropped drawer of knives.
        design: ranged 1d4, multiple targets 1.5 m, onset delay 1 round, easy to find, easy to disarm, no reset
      - name: pit prop
        id: prop
        at: [U11, V11, W11]
        text: The quarry's one prop skids, and goes over.
        find: 5-in-6
        springs: 6
        effects: [{hazard: cave-in, at: V10, radius: 0}, {terrain: dense rubble, at: V10}]
    features:
      - name: hermit's hand
        at: D10
        text: It is a tuning fork. A label on it says, “For their lock. My sister went on ahead.”
        treasure: {keys: tuning fork, valuables: {silver door-knocker: 120}, items: hearth ring}
      - name: string of hams
        at: P5
        treasure: {items: rations x4, coins: {gold: 3d6*5}}
      - name: rope to the prop
        at: K10
        verb: Pull
        text: The rope comes back slack.
        sets_off: prop
      - name: quarry notice
        kind: inscription
        at: R10
        text: “KEEP TO THE NORTH WALL. Do not touch the prop. Do not lean on the prop. Do not sneeze.”

  - name: The Other Side
    plane: air
    theme: outdoors
    light: bright
    temperature: 6
    floor: open air
    wall: granite
    wandering: none
    map: |
      .....c.............
      .rrr...cc....c..rr.
      .r1r....c..c...rrr.
      .Orr...........r2r.
      .rrr..c.....c..rrr.
      .....ccc...cc...rr.
      ..............c....
    legend:
      r: rocky ground
      c: cloud
      O: {terrain: crystal portal, to: {level: 2, at: Y6}}
    rooms:
      1:
        name: The Step
        cells: [B2:D5]
        text: >
          Sky, in every direction. Your hair floats. From this side the door is a mile high, and far to the
          east something has built a nest in its hinge.
      2:
        name: The Hinge
        cells: [P2:R6]
        text: >
          A hinge as tall as a tower, packed with sticks and stolen washing. A barefoot old woman is wedged
          behind the pin, with a broom. “You took your time,” she says.
        encounter: {monsters: [3 harpies, 3 cave bats], stance: attacks, aware: true}
    triggers:
      - at: B2:D5
        affects: party
        text: A knotted line drifts past, made fast to the step. You each take a turn of it round your waist.
        effects: [{cure: tumbling}, {condition: light-footed, lasts: 8 hours}]
