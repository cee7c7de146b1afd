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
        answers:
          - to: [examine, count, take]
            about: [lantern, hook]
            text: >
              Each has a street's name punched in its tin. Yours is there, and it is as cold as the
              rest.
          - to: [light, burn]
            about: [lantern, wick]
            text: The wick glows, sulks and goes out. These will take a light from one flame only.
      2:
        name: Wick Store
        text: >
          Rushes hang in bundles. A ledger lies open at its last entry: “Fed the Flame. Down the crypt
          stair, then follow the water.” Scrapes under the shelves would repay a search.
        encounter: {monsters: 4 giant rats, hoard: false}
        answers:
          - to: [read, examine]
            about: [ledger, entry, page]
            text: >
              Sixty years in one hand, growing shakier. A week before the end: “Strung the wire in the east
              passage. Left the spare key with the tinsmith.”
          - to: [burn, light, wave]
            about: [rush, bundle]
            when: fight
            label: Wave burning rushes at the rats
            offered: true
            check: dexterity
            difficulty: 10
            stakes: Every rat is scorched and frightened, or else you only burn your fingers.
            text: The bundle goes up like a comet, and the rats pour back from it.
            failure: The bundle falls apart in your hand.
            foes: [{damage: 1d3, kind: fire}, {condition: frightened, lasts: 2 rounds}]
      3:
        name: Tinsmith's Shop
        text: >
          Half a lantern sits in the vice. Goblins have been at the tin, and would sooner talk than
          bleed for it. A label on the tool chest says SPARE KEY.
        encounter: {monsters: [3 goblins, 1 goblin archer], alignment: chaotic}
        talk:
          name: Mab Twice
          manner: greedy
          about: wears a funnel for a hat, and has already priced your boots
          lines:
            greets: We found this tin first, and it was hardly nailed down at all. What do you want?
          wants: Tin's all very well, but you can't eat it. Two days' food, and we're your goblins.
          price: {carrying: ration, count: 2, spends: true}
          promise: to bring food
          gives: Give them 2 rations
          topics:
            - about: the key
              also: [spare, chest, label]
              free: true
              says: >
                It's in the tool chest, and it's no use to us. It's brass. It fits something hot,
                downstairs.
            - about: the strangers
              also: [hood, dog, snuffer, flame]
              says: >
                Three hoods and two dogs, and the dogs were smoking. They locked the front way behind them,
                but there's a back way, past the green pool. They stepped over something in the east passage.
              then: {uncover: {level: 1, at: V7}}
        answers:
          - to: [finish, mend, make, repair, use]
            about: [lantern, vice]
            when: calm
            label: Finish the lantern
            check: dexterity
            difficulty: 11
            stakes: You gain a lantern, or spoil the last of the tin.
            text: Four rivets and a hinge. It is not guild work, but it keeps the wind out.
            failure: It comes out of the vice as a sort of jug.
            then: {give: {items: lantern x1}}
      4:
        name: Cistern
        text: >
          The fountain has overflowed. Ripples carry your light up the walls, and your splashing carries
          a good deal farther.
        sound: water spilling over stone
        answers:
          - to: [drink, taste, fill]
            about: [fountain, water, waterskin]
            text: It is sweet and very cold. The guild drank nothing else, until the evenings.
      5:
        name: Dormitory
        text: >
          Four narrow beds, lately slept in by people who kept their boots on. Wet footprints end at the
          east wall, which is worth a search.
        gm_note: The east wall hides a door to the cistern.
        encounter: {monsters: 3 bandits, asleep: true}
        talk:
          name: Wat Fennel
          manner: weary
          lines: {greets: "Is it morning? Are you the relief?"}
          wants: >
            The hoods hired us to watch the stair, and paid in advice. We'd go home for what we're
            owed.
          price: {gold: 10, spends: true}
          promise: to see them paid
          gives: Pay them 10 gold
          topics:
            - about: the chest
              also: [needle, lock, loot]
              says: Don't put your thumb on the hasp. Perrin did, and he's been asleep ever since.
              then: {uncover: {level: 1, at: G14}}
            - about: the footprints
              also: [wall, east, wet, door]
              says: The east wall swings. We go through for a wash, every month.
        answers:
          - to: [tie, knot, steal, take]
            about: [boot, bootlace, lace]
            when: met
            label: Knot their bootlaces
            check: sleight of hand
            difficulty: 12
            stakes: They start the fight on the floor, or they wake and find you at it.
            text: You tie all three together, and cough. They rise as one man, and fall as one.
            failure: An eye opens, and looks down the length of a leg at you.
            foes: [{condition: prone, lasts: 2 rounds}, {condition: dazed, lasts: 1 round}]
      6:
        name: Guild Crypt
        text: Each stone Lamplighter holds a pole across the chest. A warm draught climbs the stair.
        encounter: 2 skeletons
        answers:
          - to: [open, lift, push, slide, force]
            about: [sarcophagus, lid, coffin]
            text: >
              The lid grinds round an inch. There is a Lamplighter inside, a stub of candle, and
              nothing to steal.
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
        text: >
          “Trim the wick, mind the wire, talk before you strike, and never sleep with your back to
          the east.”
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
        answers:
          - to: [take, pick, gather, smear, rub, use, cut]
            about: [fungus, mushroom, glowing]
            label: Gather some fungus
            text: One cap comes away whole, and goes on shining in your hand.
            then: {give: {items: glow pebble x1}}
      3:
        name: The Ember Pit
        text: Molten rock heaves in a trough. The guild's tongs hang beside it, three yards long.
        sound: a slow, thick bubbling
        encounter: {monsters: 2 ember beetles, stance: attacks}
        sign: The rock ahead is warm underfoot, and a boot sole has melted onto it.
        answers:
          - to: [drink, taste, touch, swim, jump]
            about: [lava, molten, rock, trough]
            text: At two yards your eyebrows begin to curl, and your legs decline to go any nearer.
          - to: [take, use, throw, swing]
            about: [tongs]
            when: fight
            label: Flick molten rock with the tongs
            offered: true
            check: athletics
            difficulty: 12
            stakes: The beetles are knocked on their backs, or your attack is wasted.
            text: They love the heat, but not by the bucketful. Over they go, legs waving.
            failure: Three yards of iron is more than it looks.
            foes: [{damage: 1d4, kind: crushing}, {condition: prone, lasts: 2 rounds}]
      4:
        name: Shrine of the First Flame
        text: >
          On a plain stone burns one rush, no taller than a finger. It has never gone out. The strangers
          have tried the snuffer, and are now feeding its heat to their dogs.
        encounter: {monsters: [2 hedge wizards, 1 cultist, 2 cinder hounds], stance: attacks, aware: true}
        sign: >
          Scorch marks fan out under the door, at the height of a dog. A blackened shield lies in
          front of it.
        talk:
          name: Brother Snuff
          manner: proud
          stubborn: 4
          lines:
            greets: Sixty years without one night's proper dark. We mean to give the town its rest. Dogs!
          wants: >
            All we want is the stars back. Nobody in this town has seen them since they were born.
          price: {gold: 200, spends: true}
          promise: to dim the lamps at midnight
          gives: Pay them 200 gold to go
        answers:
          - to: [pour, throw, splash, douse, empty]
            about: [water, waterskin]
            when: fight
            label: Dash water over the hounds
            check: dexterity
            difficulty: 12
            stakes: The steam blinds your foes for a round, or your attack is wasted.
            text: The hounds go off like kettles, and the shrine fills with steam.
            failure: It is steam before it lands.
            foes: {condition: blinded, lasts: 1 round}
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
