# Four cupboards, each of which opens on another plane.
rushlight: 1
title: The Cupboards
levels:
  - name: The Basement
    floor: plank floor
    light: dim
    temperature: 14
    wandering: none
    # ABCDEFGHIJKLM
    map: |
      #############
      #####.F.#####
      #####...#####
      ######+######
      #..#t....#..#
      #W.+..1..+.E#
      #..#<...t#..#
      ######+######
      #####...#####
      #####.A.#####
      #############
    legend:
      F: {terrain: crystal portal, to: {level: 2, at: B3}}
      W: {terrain: crystal portal, to: {level: 3, at: C3}}
      E: {terrain: crystal portal, to: {level: 4, at: B2}}
      A: {terrain: crystal portal, to: {level: 5, at: B4}}
      t: table
    rooms:
      1:
        name: The Back Kitchen
        sanctuary: true
        text: >
          The Winter Door has four little sisters, and the hermits kept house with them. North is red, and
          says OVEN. West is blue: WELL. East is brown: CELLAR. South is grey: ATTIC. Somebody is pacing
          about behind that one.
      2:
        name: The Red Cupboard
        cells: [F2:H3]
        text: “OVEN. Bread is in. It is quite safe, so long as nobody rubs out the chalk.”
      3:
        name: The Blue Cupboard
        cells: [B5:C7]
        text: >
          A wall of water stands in a hoop. “WELL. Physic in the net, to keep cool. There is NO TOP to swim
          up to. One breath, take it, and come straight back.”
      4:
        name: The Brown Cupboard
        cells: [K5:L7]
        text: “CELLAR. It holds only so much air, so do not stop to count the turnips.”
      5:
        name: The Grey Cupboard
        cells: [F9:H10]
        text: “ATTIC. Things we have finished with.” Under that, in frost, is a newer word. “Me.”

  - name: The Oven
    plane: fire
    theme: cave
    light: bright
    floor: scorched ground
    wall: granite
    wandering: none
    map: |
      #~~~~~#
      ~~...~~
      ~O.1.t~
      ~~...~~
      #~~~~~#
    legend:
      "~": lava
      t: anvil
      O: {terrain: crystal portal, to: {level: 1, at: G2}}
    zones:
      - {environment: fire ward, at: B2:F4}
    rooms:
      1:
        name: The Cinder Raft
        cells: [B2:F4]
        text: >
          A raft of cinder with a chalk line round it, adrift in a fire with no edge. Whales of flame go
          by underneath. Somebody has put up a shelf.
    features:
      - name: tray of loaves
        at: F3
        text: They have been in since midsummer, and are just done.
        treasure: {items: [rations x4, oil x2]}
      - name: hot tap
        at: D4
        verb: Turn
        text: “HOT,” it says, with some restraint. The spout is at the north edge of the raft. Keep off that side.
        effects: {hazard: lava flow, at: C2, radius: 0, towards: east}

  - name: The Well
    plane: water
    theme: cave
    light: dim
    floor: grass
    wall: unworked stone
    wandering: none
    map: |
      ##...##
      #..r..#
      #.O1..#
      #....r#
      ##...##
    legend:
      r: reeds
      O: {terrain: crystal portal, to: {level: 1, at: B6}}
    rooms:
      1:
        name: Green Water
        cells: [B1:F5]
        text: >
          It is green, and it goes on. Your bubbles hang about, not knowing which way to go. Far off, an eye the
          size of Barleymow opens. Take the net, and leave.
    features:
      - name: net of bottles
        at: D3
        treasure: {items: [healing potion, potion of gills]}

  - name: The Cellar
    plane: earth
    theme: cave
    floor: dusty floor
    wall: packed earth
    wandering: none
    map: |
      ##s###
      #O.1f#
      #f..g#
      ######
    legend:
      s: vein of silver ore
      g: vein of gold ore
      f: glowing fungus
      O: {terrain: crystal portal, to: {level: 1, at: L6}}
    rooms:
      1:
        name: The Bubble
        cells: [B2:E2, B3:D3]
        ceiling: 2
        text: >
          Roots come in from every side, and turnips turn slowly in the air. Down here they ripen
          into garnets, and the oldest sack will have drifted out of sight.
    features:
      - name: turnip rack
        at: E2
        treasure: {valuables: {half-garnet turnip: 40}}
      - name: forgotten sack
        at: D3
        hidden: true
        treasure: {valuables: {garnet turnip: 150}}

  - name: The Attic
    plane: ethereal
    fog: by hand
    light: dim
    floor: dusty floor
    wall: timber wall
    wandering: none
    # ABCDEFGHIJKLM
    map: |
      #############
      #...#s.s#..b#
      #.1.#...#.3.#
      #O....2.....#
      #...#t..#..h#
      #############
    legend:
      s: shelves
      t: table
      b: bed
      h: stool
      O: {terrain: crystal portal, to: {level: 1, at: G10}}
    rooms:
      1:
        name: The Landing
        cells: [B2:D5]
        text: >
          Grey, and soft at the edges. Nothing is here until somebody remembers it. To the east, an old man's
          voice asks, “What did you leave behind, to come all this way?”
        gm_note: >
          You lift this level's fog. Let a player say what their character left behind, describe it standing
          in the grey, and use /gm reveal where:E2:H5. For a second answer, reveal I2:L5, where the
          hermit sits. To skip all this, use /build fog lifted:by sight.
      2:
        name: Finished Things
        cells: [F2:H5]
        text: >
          A rocking horse, a quarrel, the summer before last. Each has a neat label. Some of the things
          are yours.
      3:
        name: The Brother's Corner
        cells: [J2:L5]
        text: >
          You can see the rafters through the old hermit. “I sat down by the pool,” he says. “Silly of me. My
          sister is in the hinge, with the harpies. Let me bless you. And don't tell her until she is warm.”
    features:
      - name: old man's stool
        kind: altar
        at: L5
        verb: Kneel at
        text: His hand is like a draught on your hair. “That will keep your souls in, out there.”
        effects: {condition: blessed, lasts: 1 day}
