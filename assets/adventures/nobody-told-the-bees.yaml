rushlight: 1
title: Nobody Told the Bees
intro: >
  When a beekeeper dies, somebody must tell the bees. Hester Comfrey died on Tuesday, and everybody
  thought that somebody else had. Now her hives are empty: the bees have gone down into Skep Hill to
  look for her. The orchards are in blossom for one more week, and the whole valley is silent.
goal:
  text: Tell Hester's bees that she is dead, and bring them home.
  needs: {quest: Tell the bees, in_town: true}
  ending: >
    The swarm comes down the high street like weather. It goes once round the churchyard, and then
    settles on Tansy, all of it, until only her eyes show. “They tickle,” she says, hardly moving her
    lips. Next day you can hear the orchards from the bridge.

scaling: [0.16, 0.55, 1.05, 1.37, 1.8, 2.2]
hours: {start: 9, dawn: 6, dusk: 20}

# The flags:
#   hives    how many wear a ribbon       dance    1, 2 or 3, rolled afresh for each game
#   paid     the chandler has his money   offered  the flower last held out to the bees
#   below    the party has been down      welcome  it was the right one
#   vigil    it has sat with the keepers  told     the queen knows
#   owing    the bill has been read       leaving  it has followed the swarm

quests:
  - name: Tell the bees
    giver: Tansy, Hester's granddaughter
    text: >
      “It has to be done properly. Gran's veil, and black on every hive, and then you knock with the
      house key and say it. I'd go, but I'm nine.”
    gm_note: >
      The ribbons are in the Kitchen, and the veil in Hester's Room. To forgive a step, use /build flag:
      set hives to 3 for the ribbons, or welcome to true for the dance.
    objectives:
      - name: Find the veil
        when: {event: gain, what: bee veil}
      - name: Tie black on three hives
        when: {event: flag, flag: hives, needs: {flag: hives, at_least: 3}}
        ending: That was the hill door, east of the hives.
      # Each of these is disclosed when it becomes the next thing to do, so the card stays short.
      - name: Go down into the hill
        hidden: true
        shown: {event: flag, flag: hives, needs: {flag: hives, at_least: 3}}
        when: {event: arrive, level: 2}
      - name: Answer the dance
        hidden: true
        shown: {event: arrive, level: 2}
        when: {event: flag, flag: welcome}
        ending: It was the right flower. The dancers have let you through the wax gate.
      - name: Tell the queen
        hidden: true
        shown: {event: flag, flag: welcome}
        text: One bee waits at the gate, to show you the way.
        when: {event: flag, flag: told}
      - name: Take the swarm to town
        hidden: true
        shown: {event: flag, flag: told}
        when: {event: town, needs: {flag: told}}
    reward: {text: The orchard men have passed a hat round., give: {coins: {gold: 40}}, each: true}

  - name: Mead for the wake
    giver: Tansy
    begins: {event: gain, what: black ribbon}
    text: >
      Tansy calls from the porch. “They bury her at dawn, and she put by three jars for it. They're in
      the cellar, past the wax room. Will you take them down to town?”
    objectives:
      - name: Carry three jars to town by dawn
        when: {event: town, needs: {carrying: jar of mead, count: 3}}
    ending: The sexton tries a spoonful, and has to sit down. Hester will be seen off properly.
    reward:
      take: {carrying: jar of mead, count: 3}
      give: {items: healing potion x1}
      each: true
      effects: {experience: 100}
    fails: dawn
    failure: Far off, the church bell begins. They are burying Hester, and will toast her in water.

  - name: The chandler's bill
    begins: {event: flag, flag: owing}
    text: >
      A bill is nailed to the wax room door. “OWING to J. Sallow, chandler: thirty gold. Failing which I
      shall have it in wax, if I must burn out every bee in the hill.”
    gm_note: Sallow is the bandit. The debt is real, and Hester had the money ready in her room.
    any_one: true
    objectives:
      - name: Pay him
        when: {event: flag, flag: paid}
        ending: Sallow counts it twice. “She always did pay,” he says, and whistles his kobolds out.
      - name: Talk him round
        when: {event: parley, what: chandler, how: [indifferent, friendly]}
        ending: “No bees, no wax next year,” he says slowly. He goes off to think, kobolds and all.
      - name: Beat him
        when: {event: defeat, what: chandler}
        ending: His list flutters to the floor. Nobody else was being paid enough to stay.
    reward:
      - text: There will be no burning. You find the end of a tripwire that runs to the cellar, and let it go slack.
        calm: true
        clear: {level: 1, at: P3}
        disarm: {level: 1, at: P6}
      - effects: {experience: 100}

triggers:
  - name: Setting out
    when: arrive
    gm_note: A dance of 1 asks for clover, 2 for heather, and 3 for lime.
    then: {effects: {flag: dance, roll: 1d3}, give: {keepsakes: house key}}
  - name: The hill door opens
    when: {event: flag, flag: hives, needs: {flag: hives, at_least: 3}}
    then: {effects: {open: N13}}
  - name: Sallow is met before his bill is read
    when: {event: meet, what: chandler}
    then: {effects: {flag: owing}}
  - name: Sallow sets his wire again
    when: {event: fight ends, what: chandler, how: escaped, needs: {quest: The chandler's bill, negate: true}}
    once: false
    then: {arm: {level: 1, at: P6}}
  - name: Back from the wake
    when: {event: arrive, dungeon: Skep Hill, needs: {quest: Mead for the wake}}
    then:
      text: Tansy has saved you some of the funeral cake. It has been in her pocket.
      give: {items: rations x1}
      each: true

  - name: Into the hill
    when: {event: arrive, level: 2}
    then:
      # Enough, with the house behind them, for the second level that the last fight is set for.
      effects: [{flag: below}, {experience: 150}]
  - name: Clover is right
    when: {event: flag, flag: offered, what: clover, needs: {flag: dance, equals: 1}}
    then: {effects: {flag: welcome}}
  - name: Heather is right
    when: {event: flag, flag: offered, what: heather, needs: {flag: dance, equals: 2}}
    then: {effects: {flag: welcome}}
  - name: Lime is right
    when: {event: flag, flag: offered, what: lime, needs: {flag: dance, equals: 3}}
    then: {effects: {flag: welcome}}
  - name: The wax gate opens
    when: {event: flag, flag: welcome}
    then: {effects: {open: {level: 2, at: J4}}}
  # Triggers are tried in order, so by now a right answer has set `welcome`.
  - name: The wrong flower
    when: {event: flag, flag: offered, needs: {flag: welcome, negate: true}}
    once: false
    then:
      text: >
        Not that one! A guard bee goes for the nearest nose. How did Hester's rhyme go? “Ring for clover,
        eight for heather, lime when they all shake together.”
      affects: one
      save: {defence: reflex}
      effects: {damage: 1, kind: piercing}

  - name: The bees are still looking
    when: {event: time, after: 3 hours, repeats: true, needs: [{flag: told, negate: true}, {in_town: true, negate: true}]}
    once: false
    chance: 2-in-6
    then: {text: "A bee looks into each of your faces in turn, and flies on. You are not her."}
  - name: The vigil
    when: {event: flag, flag: vigil}
    then:
      - {wait: 1 hour}
      - text: When you look up, the oldest keeper's hand has moved. It points at a loose stone.
        uncover: {level: 2, at: B13}
  - name: Thieves in the old comb
    when: {event: gain, what: slab of black honey}
    gm_note: The price of the honey. The room's text gives fair warning.
    then:
      text: The comb tears, and what was living behind it comes out.
      summon: {monsters: 2 giant centipedes, stance: attacks, hoard: false}
  - name: The bees' own door
    when: {event: flag, flag: leaving}
    once: false
    then:
      text: You crawl after them up a badger's run, and come out in nettles behind the church.
      to_town: true

levels:
  - name: The Honey House
    dungeon: Skep Hill
    light: dim
    wandering: none
    # ABCDEFGHIJKLMNOPQRST
    map: |
      ####################
      #b..s#s..tt#k..i..k#
      #..3.K..2..+...4...#
      #x...#.....#.......#
      ########+######K####
      ######<....####.####
      ######..1..##.....s#
      ######u....##..5..s#
      ########'####.....s#
      #####*""""""*#######
      #####"""6""""#######
      #####wwwwwwww##....#
      #####"""7""""W..8.>#
      #####"u"u"u""##....#
      #####*""""""*#######
      ####################
    legend:
      b: bed
      s: shelves
      t: table
      u: stool
      x: chest
      i: brazier
      k: workbench
      '"': grass
      "*": wildflowers
      w: drystone wall
      K: {key: house key, keeps_key: true}
      W:
        door: door
        needs: {flag: hives, at_least: 3}
        refusal: The bees have waxed the bolt fast behind them. They will let in nobody until all three hives wear black.
    hinges: [N13 west]
    rooms:
      1:
        name: The Porch
        sanctuary: true
        text: >
          Tansy sits on a stool, in boots too big for her. The kitchen is north, and the garden south.
          She knows where everything is, if you ask.
      2:
        name: The Kitchen
        text: >
          The neighbours laid out ham, cake and mourning ribbon, and then nobody could face it. The rats
          could. Somebody is giving orders behind the east door.
        encounter: {monsters: 4 giant rats, hoard: false}
        variants:
          needs: {monsters: gone, place: {level: 1, at: I3}}
          text: Crumbs, and a stopped clock. Hester's room is west, and the wax room east.
      3:
        name: Hester's Room
        sanctuary: true
        text: >
          The bed is made. A sampler over it says: “Ring for clover, eight for heather, lime when they
          all shake together.”
      4:
        name: The Wax Room
        text: >
          Candles hang in pairs, like caught fish. A man in a greasy hat is checking them off a list, while
          kobolds pack pots with sulphur.
        sound: somebody counting candles
        encounter:
          monsters: [{creature: bandit, count: 1, role: chandler}, 3 kobolds]
          stance: uncertain
          asleep: false
          hoard: false
        variants:
          needs: {quest: The chandler's bill}
          text: Candles hang in pairs, with nobody to count them. The cellar is south.
        talk:
          name: Sallow
          manner: weary
          about: licks his pencil, and does not look as if he is enjoying this
          lines: {greets: "If you're family, there's a bill. If you're not, mind the pots."}
          wants: Hester owed me thirty gold. I'll have it in coin, or I'll have it in wax.
          price: {gold: 30, spends: true}
          promise: him first call on next year's wax
          gives: Settle Hester's bill, 30 gold
          reward: {effects: {flag: paid}}
          topics:
            - about: the sulphur
              also: [pot, burn, bee, wire]
              free: true
              says: It puts the bees out, for good. I take no pleasure in it. She always paid, you know. Late, but she paid.
      5:
        name: The Mead Cellar
        text: >
          Forty years of jars, each with its summer written on it. Three stand apart, labelled “For when
          I'm not there to say that's enough.”
      6:
        name: The Sunk Garden
        cells: [F10:M11]
        text: >
          An old quarry, roofed with honeysuckle, and not one bee in it. The hives are over the wall.
          Hester never built a gate: she said that the climb kept her young.
      7:
        name: The Bee Yard
        cells: [F13:M15]
        text: Three straw hives stand empty on their stools. A smear of wax leads east, to a door in the hill.
        variants:
          needs: {flag: hives, at_least: 3}
          text: Three hives in mourning. Their ribbons all lift towards the hill.
      8:
        name: The Hill Door
        cells: [O13, P12:S14]
        text: >
          The stairs hum. Hester's climbing rope hangs on a peg, over a chalked note: “Mind the Crack. Rope
          on, and don't think about it.”
    stairs:
      - at: S13
        to: {level: 2, at: C3}
        # The flag keeps the way open to a party that loses the veil later.
        needs: {any_of: [{carrying: bee veil}, {flag: below}]}
        refusal: Guard bees fill the stair like a wall. They know nobody without Hester's veil, which is in her room.
        success: The guard bees know the veil, and let you by.
    traps:
      - name: sulphur pot
        at: P6
        text: A wire tips a pot, and the steps fill with yellow smoke.
        found_text: One of the chandler's pots stands on the steps, with a wire tied to it.
        find: 4-in-6
        springs: 4
        save: {defence: fortitude}
        effects: {condition: poisoned, lasts: 2 turns}
    triggers:
      - {at: L3, effects: {flag: owing}}
    features:
      # A hint for each stage. The first variant that fits is told, so the latest comes first.
      - name: Tansy
        at: G8
        label: Ask Tansy
        once: false
        text: “The ribbon's on the kitchen table, and the veil's in Gran's room. The key does all the doors.”
        variants:
          - needs: {flag: told}
            text: “Did they mind very much? Take them down to town. I'll run ahead.”
          - needs: {flag: welcome}
            text: “The queen's right at the bottom, over the Crack. Have a sleep first. Gran always did.”
          - needs: {flag: below}
            text: “Ring for clover, eight for heather, lime when they all shake together. Everyone knows that.”
          - needs: [{flag: hives, at_least: 3}, {carrying: bee veil}]
            text: “Now the hill door, past the hives. Don't flap at them.”
          - needs: [{carrying: black ribbon}, {carrying: bee veil}]
            text: “Now the hives. Through the garden and over the wall. One ribbon each.”
          - needs: {any_of: [{carrying: black ribbon}, {flag: hives}]}
            text: “You still want the veil. It's in Gran's room, west of the kitchen.”
      - name: kitchen table
        at: J2
        treasure: {keepsakes: [black ribbon, black ribbon, black ribbon], items: rations x2}
      - name: crock of physic honey
        at: G2
        label: Take a spoonful of honey
        kind: altar
        once: false
        shown: {condition: poisoned}
        text: “FOR SULPHUR, STINGS AND SULKS.” It works on all three.
        effects: {cure: poisoned}
      - name: Hester's chest
        at: B4
        text: Under the veil is a purse, labelled “Sallow, 30. Make him wait.”
        treasure: {keepsakes: bee veil, coins: {gold: 30}, items: healing potion x1}
      - name: bill
        at: L3
        label: Pay Sallow 30 gold
        shown: [{flag: owing}, {quest: The chandler's bill, negate: true}]
        needs: {gold: 30, spends: true}
        refusal: You have not got thirty gold between you. Hester may have put it by, in her room.
        effects: {flag: paid}
      - name: top shelf
        at: S8
        treasure: {keepsakes: [jar of mead, jar of mead, jar of mead], valuables: {silver tasting cup: 60}}
      - name: spare pot
        at: N7
        shown: {trap: harmless, place: {level: 1, at: P6}}
        text: This one was never wired. It is labelled “POPPY, for the queen.”
        treasure: {items: poppy pot}
      - name: old hive
        at: G14
        label: Tie black on the old hive
        needs: &ribbon {carrying: black ribbon, spends: true}
        refusal: &no-ribbon You have nothing black to tie. There is ribbon in the kitchen.
        text: It was a wedding present. It has been mended so often that none of the first straw is left.
        effects: {flag: hives, add: 1}
      - name: tall hive
        at: I14
        label: Tie black on the tall hive
        needs: *ribbon
        refusal: *no-ribbon
        text: The grass before it is worn into two hollows, where she knelt to give them the news.
        effects: {flag: hives, add: 1}
      - name: small hive
        at: K14
        label: Tie black on the small hive
        needs: *ribbon
        refusal: *no-ribbon
        text: It is new, and lopsided. Its stool says TANSY, with the N backwards.
        effects: {flag: hives, add: 1}
      - name: peg
        at: Q12
        treasure: {items: [rope, torch x2]}

  - name: The Hollow Hill
    dungeon: Skep Hill
    theme: cave
    floor: natural stone floor
    wandering:
      chance: 1-in-6
      turns: 4
      table:
        - {monsters: 3 cave bats, weight: 2}
        - {monsters: 2 blood moths, needs: [{time: night}, {flag: told, negate: true}]}
    # ABCDEFGHIJKLMNOPQRSTUVWX
    map: |
      ########################
      ##f....f###...v...######
      ##<.....###...v.......##
      ##...1...W..2.v..3.##.##
      ##.......##...v....##.##
      ###f.f.f###...v...###.##
      ############.#######...#
      ############.#####f....#
      ##c...c####f.f###......#
      #.......##.....#f......#
      #...4.......5..#....6..#
      #.......##.....#.......#
      #..c.c..###f..##......f#
      ################f.....##
      ########################
    legend:
      f: glowing fungus
      c: candlestick
      v: chasm
      "<": {terrain: stairs up, to: {level: 1, at: S13}}
      W:
        door: gate
        needs: {flag: welcome}
        refusal: It is solid wax, bolt and all, and the dancers are watching you. They want a flower first.
    hinges: [J4 west]
    rooms:
      1:
        name: The Dancing Floor
        cells: [C2:I6]
        sanctuary: true
        text: The dancers have gone back to work. The wax gate is east.
        gm_note: "The rhyme from Hester's sampler: ring for clover, eight for heather, lime when they all shake together."
        variants:
          - needs: [{flag: dance, equals: 1}, {flag: welcome, negate: true}]
            text: Before a wax gate, bees are dancing round and round in a ring. They are asking for something. Hester left three bunches of dried flowers here.
          - needs: [{flag: dance, equals: 2}, {flag: welcome, negate: true}]
            text: Before a wax gate, bees are dancing a figure of eight. They are asking for something. Hester left three bunches of dried flowers here.
          - needs: [{flag: dance, equals: 3}, {flag: welcome, negate: true}]
            text: Before a wax gate, bees stand in rows and all shake together. They are asking for something. Hester left three bunches of dried flowers here.
      2:
        name: The Crack
        cells: [K4, L2:N6]
        text: >
          The hill is split from side to side, one long stride across. Your guide flies over, comes back,
          and flies over again, to show how it is done. A path goes south, towards candlelight.
      3:
        name: The Far Ledge
        cells: [P2:S6]
        sanctuary: true
        text: >
          Grey wings litter the ledge, among big, sticky footprints. Moths and bugbears have found the
          queen, somewhere past the east passage, and her guard is losing. Go in rested, and run if it goes badly.
      4:
        name: The Keepers' Chapel
        cells: [B9:H13]
        sanctuary: true
        text: >
          Six beekeepers sit round the wall, modelled in wax by bees who knew them. The seventh has only
          got as far as the boots. There is room on the bench.
      5:
        name: The Old Comb
        cells: [K9:O13]
        text: >
          Comb hangs from the roof like sails, black with age. One slab would buy a cow. Something with a
          great many legs is moving about behind it.
        encounter: {monsters: 3 blood moths, needs: {time: night}, hoard: false}
      6:
        name: The Queen's Chamber
        cells: [Q7:W14]
        sound: a hum, with a heavy flutter over it
        text: >
          The swarm hangs from the roof in one great drop, with the queen inside. Moths are tearing at it.
          Somebody very large and very quiet has been eating the comb in handfuls.
        encounter: {monsters: [4 blood moths, 4 bugbears], stance: attacks, aware: true, asleep: false, hoard: false}
        variants:
          - needs: {flag: told}
            text: The swarm streams out by a hole in the south wall, and waits for you.
          - needs: {monsters: gone, place: {level: 2, at: S12}}
            text: The swarm opens, bee by bee, and the queen walks out. She is looking at the veil.
    triggers:
      - room: The Crack
        needs: {carrying: rope, negate: true}
        text: It is a long way down, and you have no rope. Hester kept one at the top of the stairs.
    features:
      - name: bunch of clover
        at: D6
        label: Offer the clover
        once: false
        shown: &unanswered {flag: welcome, negate: true}
        text: It still smells of June.
        effects: {flag: offered, to: clover}
      - name: sprig of heather
        at: F6
        label: Offer the heather
        once: false
        shown: *unanswered
        text: It sheds purple on your sleeve.
        effects: {flag: offered, to: heather}
      - name: spray of lime blossom
        at: H6
        label: Offer the lime blossom
        once: false
        shown: *unanswered
        text: It rustles like paper.
        effects: {flag: offered, to: lime}
      - name: low comb
        kind: custom
        at: O11
        label: Cut the black honey
        treasure: {valuables: {slab of black honey: 120}}
      - name: bench
        kind: altar
        at: E9
        label: Sit an hour with the keepers
        text: Nobody says anything. It is very good company.
        variants:
          needs: {character_class: cleric}
          text: Your cleric says the office for the dead, and the hum in the walls makes the responses.
        effects: [{heal: 2d6}, {flag: vigil}]
      - name: new candle
        kind: altar
        at: B10
        label: Light Hester's candle
        shown: {rank: 2}
        text: It burns without a flicker. You feel looked after, and slightly told off.
        effects: {condition: blessed, lasts: 1 day}
      - name: loose stone
        at: B13
        hidden: true
        treasure: {items: healing potion x2, valuables: {bee in amber: 80}}
      - name: queen bee
        at: S13
        label: Tell the bees
        needs: {monsters: gone, place: {level: 2, at: S12}}
        refusal: She will not come out while anything is still hunting here.
        text: You knock three times. “Your mistress is dead. Do not go. Tansy will be good to you.” The hum stops, and then begins again, lower.
        effects: {flag: told}
      - name: way out
        at: R14
        label: Follow the swarm to town
        once: false
        shown: {flag: told}
        effects: {flag: leaving}
