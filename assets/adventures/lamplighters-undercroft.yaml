rushlight: 1
title: The Lamplighters' Undercroft
intro: >
  Every lamp in town is lit from one flame, which the Lamplighters kept somewhere under their
  guildhall. The last of them died in autumn. Tonight the street lamps began to go out.
goal:
  text: Find the First Flame.
  reach: Shrine of the First Flame
  ending: >
    You hold a wick to the flame, and it catches with a sound like a long breath.
    By morning every lamp in town will be burning.

levels:
  - name: The Undercroft
    map: |
      ##########################
      #####sss.sss####w...r.r###
      #####...2...+..+...3...###
      #####.c...tt####.a.....###
      ########+##########+######
      ###i.....i#########.######
      #<....1...+.............##
      ###.......####.########.##
      ###i.....i####.########+##
      ######+#######'#####.....#
      ######.#####~~~~~###.g.g.#
      ###b....b###~~4~~###..6..#
      ###...5..S..~~f~~.=..g.g.#
      ###b..x.b###~~~~~###..>..#
      ##########################
    legend:
      s: shelves
      t: table
      c: candlestick
      w: workbench
      r: weapon rack
      a: anvil
      i: wall torch
      b: bed
      x: open chest
      f: fountain
      g: sarcophagus
    pillars: [F7, F8, I7, I8]
    rooms:
      1:
        name: Lamp Hall
        text: Two hundred hooks, and a cold lantern on every one. Four torches still burn.
      2:
        name: Wick Store
        text: >
          Rushes hang in bundles. A ledger lies open at its last entry: “Fed the Flame.
          Down the crypt stair, then follow the water.”
      3:
        name: Tinsmith's Shop
        text: Half a lantern sits in the vice. Snips of tin glitter on the floor.
      4:
        name: Cistern
        text: The fountain has overflowed. Ripples carry your light up the walls.
      5:
        name: Dormitory
        text: Four narrow beds, three of them stripped. Wet footprints end at the east wall.
        gm_note: The east wall hides a door to the cistern.
      6:
        name: Guild Crypt
        text: Each stone Lamplighter holds a pole across the chest. A warm draught climbs the stair.

  - name: The Deep Wick
    theme: cave
    map: |
      ########################
      #####...######^^^^######
      ###..<...####..^^^..####
      ##...1..,##.....3....###
      ###......v..#,......,###
      ####,.##.v####....######
      #####.###v######.#######
      #####.###vv#####.#######
      ###"..".##v#####+#######
      ##"..2...~v~###c....c###
      ##.."...~~d~~##...4..###
      ###"...,~ddd~.'...A..###
      #####....~~~.##c....c###
      ########################
    legend:
      v: {terrain: running water, flow: south}
      d: deep water
      '"': glowing fungus
      ^: lava
      c: candlestick
      A: altar
    rooms:
      1:
        name: Stair Foot
        text: The masonry gives out. A stream slides from a crack and hurries south.
      2:
        name: Glimmer Pool
        text: Fungus lights the cave green. The pool is shallow at its rim and black in the middle.
      3:
        name: The Ember Pit
        text: Molten rock heaves in a trough. The guild's tongs hang beside it, three yards long.
      4:
        name: Shrine of the First Flame
        text: On a plain stone burns one rush, no taller than a finger. It has never gone out.
