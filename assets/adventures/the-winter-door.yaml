rushlight: 1
title: The Winter Door
intro: >
  The barley is still standing, and it has snowed twice. The wind that brings it comes from one
  spot on the Hoarfell, where two hermits used to keep a door shut. Nobody has heard their bell since
  midsummer. There is no map: take the trail north-east. Buy cloaks and food before you go.
goal:
  text: Find the hermits' door on the Hoarfell, and free whatever holds it open.
  reach: The Hinge
  ending: >
    You kick the nest out of the hinge, and the door begins to swing. Hand over hand down the line, the
    old woman first, you land in a heap on the mat as it clicks shut. She puts on her sandals, and asks
    after her brother. In the quiet, somewhere far below, an eave begins to drip.

scaling: [0.17, 0.66, 1.2, 1.88, 2.45, 2.85]

sky: {climate: temperate, season: autumn, hour: 8, weather: [thunderstorm, calm, snow]}

overland:
  km: 5
  start: Barleymow
  charted: false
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
  highways: [D7 F6 H6]
  trails: [D7 E5 G4 I3 K2 L2, G4 I5 K6, E5 D4]
  rivers: [{through: [K3, I4, H6, F8], current: 1}]
  places:
    Barleymow:
      at: D7
      town: true
      text: >
        Sacks are stacked against every north wall, and the shop has put its winter cloaks in the window.
        The trail north-east goes by the Drover's Cairn. The one north is deep in sawdust.
    The Sawpit:
      at: D4
      dungeon: The Sawpit
      text: >
        Cart ruts turn off into the pines, yellow with sawdust. A board says: ICE PACKED HERE. WAGES
        FRIDAY. NO SMOKING.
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
        answers:
          - to: [examine, count, track, follow]
            about: [paw, print, track, wolf]
            text: Three wolves, this morning, and thin ones. They keep to the south shore, and never tread on the dark ice.
          - to: [throw, test, poke, examine]
            about: [ice, tarn, lake]
            text: The white ice rings like iron. The dark ice in the middle would not bear a hen.
          - to: [examine, read]
            about: [flag, prayer]
            text: Every one has the same prayer on it, which is “Shut the door.”
      2:
        name: The Lee
        cells: [L3:L7, F8:L9]
        text: The wolves have worn a path before the hut, and eaten the harness off a sledge.
        encounter: {monsters: 3 wolves, stance: hostile, hoard: false}
        answers:
          - to: [examine]
            about: [harness]
            text: They have eaten everything but the buckles. These wolves would sooner be fed than fight.
      3:
        name: The Hermits' Hut
        cells: [O3:T6, N5]
        light: dim
        temperature: 12
        sanctuary: true
        text: >
          Two beds, two bowls, and a ghost of a smell of bread. Over the stairs: “Gone to see
          about the draught. Keep fire from the brown stuff. Pull the prop from this side of the bridge.”
        answers:
          - to: [examine, smell, taste, eat]
            about: [bowl, bread, porridge]
            text: One bowl has been washed and put upside down. The other was left half full, at midsummer.
          - to: [call, shout, greet]
            about: [hello, home, anyone, anybody, hermit]
            text: Only the wind answers, from the bottom of the stairs.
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
        at: O3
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
        answers:
          - to: [examine, break, chip, dig, melt]
            about: [moth]
            text: It is a yard deep in ice, and was flying out when the cold caught it. It came from the other side of the door.
          - to: [examine, poke, test, throw]
            about: [white, sag, saggy, floor]
            text: A lump of ice goes straight through the white floor, and you never hear it land.
            then: {uncover: {level: 2, at: F6}}
      2:
        name: The Larder
        text: >
          Kobolds have been wintering among the hermits' hams. A brown fur has grown over the north-east
          corner, and it is much colder there.
        encounter: {monsters: 4 kobolds, stance: uncertain}
        talk:
          name: Auntie Gristle
          manner: nervous
          lines: {greets: "We're only minding the hams. No flames by the corner, if you please!"}
          wants: We've ham for years, and nothing to see it by. Two torches would be a kindness.
          price: {carrying: torch, count: 2, spends: true}
          promise: to bring torches
          gives: Give them 2 torches
          reward: {text: "They press a ham on you.", give: {items: rations x2}}
          topics:
            - about: the brown fur
              also: [mould, corner, cold]
              free: true
              says: It eats warmth. Show it a flame, and it doubles. We lost a cousin to it, and a candle.
            - about: the quarry
              also: [hobgoblin, lock, door, prop, bridge, saw]
              says: >
                The hobgoblins lock the door with a tuning fork. The old brother took one, and got as far as the
                pool. Pull the rope before you cross the bridge, and their roof comes in.
      3:
        name: The Still Pool
        text: >
          Earlier hermits were laid to rest here, and the wind has got them up. The latest sits frozen to
          the waist, holding something out for whoever should come.
        encounter: {monsters: 4 skeletons}
        answers:
          - to: [pray, bless, bury, lay, mourn]
            about: [hermit, bone, rite, dead, brother]
            when: calm
            label: Lay the hermits to rest
            offered: true
            text: >
              You straighten them out of the wind, and say what you can remember. “Thank you,” says a voice like a
              draught. “Don't tell my sister until she is warm.”
            then: {effects: [{condition: blessed, lasts: 8 hours}, {experience: 100}]}
      4:
        name: The Ice Quarry
        at: W9
        text: >
          The hobgoblins have sawn out everything that held up the roof. They have put a lock on the north
          door, with two thin slots, so that nobody can stop the winter.
        sound: saws, and a roof that groans
        encounter: {monsters: [2 hobgoblins, 2 goblin archers], stance: attacks}
        sign: Fresh splinters of ice lie all over the bridge. Something ahead groans like a ship.
        talk:
          name: Overseer Karsk
          manner: bullying
          stubborn: 2
          lines: {greets: "Nobody shuts that door. There's a fortune in this weather!"}
          wants: Winter is worth a hundred gold a week to me. Can you do better?
          price: {gold: 100, spends: true}
          promise: a better trade than ice
          gives: Buy him out for 100 gold
          topics:
            - about: the lock
              also: [key, fork, slot, door]
              says: It takes a tuning fork. The old man stole one, and the spare's in the pay chest at the Sawpit.
        answers:
          - to: [shout, yell, point, lie, warn]
            about: [roof, ceiling, collapse, prop]
            when: fight
            label: Shout that the roof is going
            offered: true
            check: deception
            difficulty: 12
            stakes: Every foe is frightened for two rounds, or your attack is wasted.
            text: They have been expecting it for weeks. Every head goes back.
            failure: “It always does that,” says one.
            foes: {condition: frightened, lasts: 2 rounds}
      5:
        name: The Door
        text: >
          It is an ordinary door, painted green, and it stands wide open on the sky. A small pair of sandals
          is side by side on the mat.
        sound: a wind like an organ pipe
        sanctuary: true
        answers:
          - to: [close, push, pull, force]
            about: [door, green]
            text: It moves an inch, and springs back. Something on the other side is caught in the hinge.
          - to: [examine, take]
            about: [sandal, mat]
            text: They are very small, and have been resoled many times. She meant to come back for them.
    traps:
      - name: snow bridge
        at: F6
        text: The white floor was only a crust.
        find: 4-in-6
        springs: 3
        save: {defence: reflex}
        effects: [{fall: 6, onto: snowdrift}, {fatigue: 1}, {prose: Snow pours into the crevasse for a long time.}]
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
        sign: Feathers drift by, and a sock, and a long white bone with a beak-mark in it.
        talk:
          name: Mother Vetch
          manner: vain
          stubborn: 4
          lines: {greets: "Off our nest! It's the only one in the sky with a draught!"}
          wants: We have built nothing so fine in a thousand years, and nobody has once said so.
          promise: to find them a better ledge
        answers:
          - to: [call, shout, ask, tell, help]
            about: [woman, broom, hermit, sister]
            when: fight
            label: Call on the old woman's broom
            offered: true
            check: persuasion
            difficulty: 10
            stakes: She lays about her, and every foe is dazed. Or your attack is wasted.
            text: She has been waiting since midsummer for somebody to hold their attention.
            failure: “I am doing my best,” she says, from behind the pin.
            foes: {condition: dazed, lasts: 1 round}
    triggers:
      - at: B2:D5
        affects: party
        once: false
        text: A knotted line drifts past, made fast to the step. You each take a turn of it round your waist.
        effects: [{cure: tumbling}, {condition: light-footed, lasts: 8 hours}]

  - name: The Pine Wood
    dungeon: The Sawpit
    theme: outdoors
    floor: dirt road
    wall: granite
    wandering: none
    # Nothing that burns can be walked on, so no button leads into the flames.
    # ABCDEFGHIJKLMNOPQRS
    map: |
      ##pppppppppppp#####
      #ppdpddpddpddpp####
      ##pddddddddddd#####
      ##rrkddddddd##____#
      #<..1.......+__2__#
      ##rrr#########____#
      ################'##
      ############______#
      ############x___3_#
      ############______#
      ###################
    legend:
      r: rocky ground
      p: pine
      d: dead tree
      k: brazier
      _: plank floor
      x: chest
      "+": {stuck: true, terrain: plank floor}
      "'": {door: door, terrain: plank floor}
    rooms:
      1:
        name: The Cart Road
        cells: [B4:L6]
        text: >
          The road ends at an ice house, whose door is frozen into its frame. All along the north side
          stand dead pines, knee-deep in sawdust. A kettle of pitch bubbles beside them. One spill would
          thaw the whole hillside.
        answers:
          - to: [melt, thaw, warm, burn]
            about: [door, frame, ice, bolt]
            text: A torch makes one small wet patch. It would take a much bigger fire, or a shoulder.
      2:
        name: The Ice House
        cells: [O4:R6, N5]
        light: dim
        sound: dripping, and somebody counting
        text: >
          Goblins are packing the Fell's ice for sale. They are paid by the block, and would rather not
          stop. Meltwater runs away under the south door.
        encounter: {monsters: 3 goblins, stance: uncertain, hoard: false}
        talk:
          name: Tally Pinch
          manner: weary
          lines: {greets: "Four hundred and six, mind the floor, four hundred and seven. What?"}
          wants: We'd like it to be Friday. Failing that, five gold.
          price: {gold: 5, spends: true}
          promise: to leave them to their counting
          gives: Pay them 5 gold
          topics:
            - about: who pays them
              also: [pay, paying, boss, ice, hobgoblin, wage]
              free: true
              says: Hobgoblins, up the Fell. They found a door with winter behind it, and put a lock on so it stays open.
            - about: the south door
              also: [office, chest, key, fork]
              says: That's the Pay Office. The spare key to their lock is under the wages. Go round the wet boards.
        answers:
          - to: [shout, count, say, distract, call]
            about: [number, count]
            when: met
            text: “Ninety-one, twelve,” you say. There is a terrible silence. “One,” says a goblin, and they begin again.
      3:
        name: The Pay Office
        cells: [M8:R10]
        light: dim
        text: >
          The drip lands a long way under this floor. Chalked over the chest: “Go ROUND the wet boards,
          and do not fiddle with them. Nobbs did, and drowned.”
    traps:
      - name: meltwater sump
        at: [N8, N9]
        text: The wet boards tip, over black water.
        design: pit 3 m, liquid, easy to find, easy to disarm, attack -5, no reset
    triggers:
      # The sump can kill outright, so it is never a surprise.
      - {room: The Pay Office, effects: {reveal: 9}}
    features:
      - name: kettle of pitch
        at: E4
        verb: Tip
        text: The sawdust catches with a thump, and the ice runs off the door's bolt. Keep to the road!
        effects: [{hazard: forest fire, at: I3, radius: 1.5}, {open: M5}]
      - name: pay chest
        at: M9
        text: Under the wages is a tuning fork, labelled “Quarry, north door. SPARE.”
        treasure: {keys: tuning fork, coins: {gold: 3d6*5}}
