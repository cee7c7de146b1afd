rushlight: 1
title: The Lamplighters' Undercroft
intro: >
  Every lamp in town is lit from one flame, which the Lamplighters kept somewhere under their
  guildhall. The last of them died in autumn. Tonight the street lamps began to go out, and three
  hooded strangers were seen going in with a candle snuffer and dogs.
goal:
  text: Find the First Flame.
  reach: Shrine of the First Flame
  ending: >
    You hold a wick to the flame, and it catches with a sound like a long breath. Upstairs, two hundred
    lanterns light themselves, one after another. By morning every lamp in town will be burning, and
    people will be calling you the Lamplighters.

scaling: [0.13, 0.56, 0.88, 1.17, 1.47, 1.8]

levels:
  - name: The Undercroft
    map: |
      ##########################
      #####sss.sss####w...r.r###
      #####...2...+..+...3...###
      #####.c...tt####.a.....###
      ########+##########+######
      ###i.U...i#########.######
      #<....1...+.............##
      ###.......####.########.##
      ###i.....i####.########K##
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
      x: chest
      K: {stuck: true}
      U: worn statue
      f: fountain
      g: sarcophagus
    pillars: [F7, F8, I7, I8]
    rooms:
      1:
        name: Lamp Hall
        text: >
          Two hundred hooks, and a cold lantern on every one. Four torches still burn, and nothing from
          the dark will come in under them. It is a safe place to rest, and to choose a way.
        sanctuary: true
      2:
        name: Wick Store
        text: >
          Rushes hang in bundles. A ledger lies open at its last entry: “Fed the Flame. Down the crypt
          stair, then follow the water.” Scrapes under the shelves would repay a search.
        encounter: {monsters: 4 giant rats, hoard: false}
      3:
        name: Tinsmith's Shop
        text: >
          Half a lantern sits in the vice. Goblins have been at the tin, and would sooner talk than
          bleed for it. A label on the tool chest says SPARE KEY.
        encounter: {monsters: [3 goblins, 1 goblin archer], alignment: chaotic}
      4:
        name: Cistern
        text: >
          The fountain has overflowed. Ripples carry your light up the walls, and your splashing carries
          a good deal farther.
        sound: water spilling over stone
      5:
        name: Dormitory
        text: >
          Four narrow beds, lately slept in by people who kept their boots on. Wet footprints end at the
          east wall, which is worth a search.
        gm_note: The east wall hides a door to the cistern.
        encounter: {monsters: 3 bandits, asleep: true}
      6:
        name: Guild Crypt
        text: Each stone Lamplighter holds a pole across the chest. A warm draught climbs the stair.
        encounter: 2 skeletons
    traps:
      - name: tripwire and darts
        at: V7
        text: The wall coughs out a spray of tin darts.
        find: 2-in-6
        springs: 4
        save: {defence: reflex, attack: 5, then: halves}
        effects: {damage: 1d2, volley: 1d4, kind: piercing}
    features:
      - name: founder's statue
        kind: inscription
        at: F6
        text: “Trim the wick, mind the wire, talk before you strike, and never sleep with your back to the east.”
      - name: tin under the shelves
        at: I2
        hidden: true
        treasure: {coins: {silver: 3d6*5}, items: [oil x2, glow pebble]}
      - name: tool chest
        at: Q2
        treasure: {items: [crowbar, spike x2], keys: wick key}
      - name: chest
        at: G14
        treasure:
          coins: {gold: 4d6*5}
          items: healing potion
          valuables: {Warden's Snuffer: 90}
        trap:
          name: poisoned needle
          text: A needle darts from the hasp.
          springs: 4
          save: {defence: fortitude}
          effects: [{damage: 1, kind: piercing}, {condition: poisoned, lasts: 2 turns}]

  - name: The Deep Wick
    theme: cave
    wandering: [cave bats, ember beetles, kobolds]
    map: |
      ########################
      #####...######^^^^######
      ###..<...####..^^^..####
      ##...1..,##.....3....###
      ###......v..#,......,###
      ####,.##.v####....######
      #####.###v######.#######
      #####.###vv#####.#######
      ###"..".##v#####K#######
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
      K: {key: wick key}
    rooms:
      1:
        name: Stair Foot
        text: >
          The masonry gives out. A stream slides from a crack and hurries south. Somebody ahead is
          chanting, over the snarl of big dogs. Go in rested, and run if it goes badly.
      2:
        name: Glimmer Pool
        text: Fungus lights the cave green. The pool is shallow at its rim and black in the middle.
        encounter: {monsters: 2 spore tenders, stance: indifferent}
      3:
        name: The Ember Pit
        text: Molten rock heaves in a trough. The guild's tongs hang beside it, three yards long.
        sound: a slow, thick bubbling
        encounter: {monsters: 2 ember beetles, stance: attacks}
      4:
        name: Shrine of the First Flame
        text: >
          On a plain stone burns one rush, no taller than a finger. It has never gone out. The strangers
          have tried the snuffer, and are now feeding its heat to their dogs.
        encounter: {monsters: [2 hedge wizards, 1 cultist, 2 cinder hounds], stance: attacks, aware: true}
    triggers:
      # Whatever way it came, a party can now gain its second level, which the shrine is set for.
      - room: Stair Foot
        text: >
          Every Lamplighter signed this wall on coming of age. You add your names, and feel the better
          for it. There is time to visit town first.
        effects: {experience: 300}
    features:
      - name: altar
        kind: altar
        at: T12
        text: The warmth goes through you like a hot drink.
        effects: [{heal: 2d6}, {condition: blessed, lasts: 1 hour}]
      - name: drowned satchel
        at: J13
        treasure: {types: O, coins: {gold: 2d6*5}}
