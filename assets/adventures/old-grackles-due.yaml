rushlight: 1
title: Old Grackle's Due
intro: >
  Old Grackle would lend on anything: a hat, a garden, a river. One hungry year, the town of Sallow
  pawned itself to him, and when he died it stopped paying. Last night his bailiffs came up out of
  the shop, all bones, and chalked a lot number on every door, cow and cradle.
goal:
  text: Get the town's bond from Grackle's Counting Room, three floors down.
  reach: The Counting Room
  dungeon: main
  level: 3
  ending: >
    The bond is one sheet, with your grandparents' thumbprints on it, and it tears like any other paper.
    What is left of Grackle asks for a receipt. Overhead, forty years of tickets come untied: the clocks
    agree, the queue goes home, and the river lets itself out by the front door. It runs through Sallow
    all night, and takes the chalk with it.

scaling: [0.13, 0.37, 0.8, 1.4, 1.55, 1.9]

dungeons:
  main: Grackle's
  print: {name: The Small Print, road: false}

triggers:
  - name: Past the shop
    when: {event: arrive, dungeon: main, level: 2}
    then:
      text: No customer has ever been this far behind the counter. You begin to see how the place works.
      effects: {experience: 300}
  - name: Past the stores
    when: {event: arrive, dungeon: main, level: 3}
    then:
      text: A ticket falls off your sleeve, marked UNREDEEMED. You have got further than it expected.
      effects: {experience: 500}

levels:
  - name: The Shop
    floor: dusty floor
    wandering: {chance: 1-in-6, turns: 4, table: [3 giant rats, 2 skeletons]}
    # ABCDEFGHIJKLMNOPQRSTUVWXYZ
    map: |
      ##########################
      ########t.t.t###ss.ss#####
      ####...'..2..+.+..4..V..##
      ####.###t...t###.....##.##
      ####G#####L############.##
      ##...tt###.############D##
      #<..1..##r...r#######.7.E#
      ##.....B...5..+.....P....#
      ##.....##b...k###.###k..C#
      ####+######S#####x########
      ####.######.###"",,,"#####
      ##T.T.T####.###",6,,""####
      ##..3..+......+,,,f,,"####
      ##yT.T.########g",,,,H####
      ##########################
    legend:
      t: table
      s: shelves
      r: weapon rack
      b: bed
      k: chest
      T: tapestry
      y: yellow mould
      g: green slime
      f: fountain
      ",": grass
      '"': bluebells
      G: gate
      L: locked door
      x: broken door
      B: {barred: east}
      V: {lock: 18, unlocked: true}
      D:
        stuck: true
        trap:
          name: teetering crate
          text: “THIS WAY UP”, says the crate, on its way down.
          find: 4-in-6
          springs: 4
          level: 0
          save: {defence: reflex}
          effects: {crush: 100, drop: 3}
      E: {terrain: lift down, to: {level: 2, at: Y3}}
      C: {terrain: chute, to: {level: 2, at: X7, facing: west}}
      H: trapdoor
    stairs: {at: V14, to: {level: 2, at: Y13}, facing: west}
    lights: {lantern: C6}
    rooms:
      1:
        name: Front Shop
        text: >
          The sign hangs over the counter with its three brass balls missing. The east door says
          BAILIFFS ONLY, and has no handle on this side. The till's drawer has an unwholesome shine.
        gm_note: >
          Any two brass balls open the Counting Room. They are in the Bailiffs' Lodge, the Porter's
          Cellar and the Drowned Safe. The Small Print, off level 3, gives a way round.
        sanctuary: true
        answers:
          - to: [examine, read]
            about: [sign, ball, brass]
            text: Three empty chains. Under them is written, “One with the bailiffs, one with the porter, one in the safe.”
          - to: [knock, shout, call]
            about: [bailiff]
            text: Something knocks back, with a knuckle that has nothing on it. The door stays shut.
      2:
        name: Clerks' Room
        text: >
          Four high desks, and the ashes of a fifth. The strike fund is a sock. Whoever worked here
          knew where everything was hidden, and would tell a friend.
        sound: a motion being seconded
        encounter: {monsters: 4 goblins, stance: uncertain, alignment: lawful, asleep: false}
        talk:
          name: Comrade Nib
          manner: proud
          about: chairs the committee, and plainly sets store by a given word
          lines:
            greets: This is an official picket. Are you management, or are you the public?
            agrees: All in favour? Carried.
            refuses: All in favour? Nobody. The motion falls.
            cowed: Let the minutes show that we were menaced.
            defies: Scabs! To the inkwells!
            paid: Into the sock! Let the minutes show that the public is with us.
          wants: Thirty years without wages, and he still docks us for lateness. The sock needs ten gold.
          price: {gold: 10, spends: true}
          promise: to put their case to Grackle
          gives: Put 10 gold in the sock
          reward: {text: "They vote you a bottle from the first-aid drawer.", give: {items: healing potion x1}}
          topics:
            - about: the strike
              also: [wage, demand, fund, sock, picket]
              free: true
              says: We stopped work at the funeral, out of respect. Then he came back in, and we stayed stopped.
            - about: the brass balls
              also: [ball, sign, key]
              says: >
                One's in the bailiffs' locker, south of here. One's in the porter's box, a floor down, and one's
                in the safe, under the river. Any two will open the Counting Room.
            - about: Grackle
              also: [boss, master, bond, contract, loophole, print]
              says: >
                He can't go against a contract. It's all that holds him together. Read the small print, in the
                Reading Room, and you'll have something to say to him.
        answers:
          - to: [speech, rally, sing, chant, join, march]
            about: [strike, worker, wage, speech, picket, union]
            when: met
            label: Make a speech for the strikers
            check: performance
            difficulty: 12
            stakes: They take you to their hearts, or you are ruled out of order.
            text: By the end they are on the desks, singing. They won't leave the picket, but you are one of them.
            failure: “Point of order,” says somebody, and it takes a quarter of an hour.
            sways: friendly
      3:
        name: Sunday Best
        text: >
          Wedding coats hang in rows, gnawed to the knee. One in the corner has gone to yellow mould.
          Give it room.
        encounter: {monsters: 5 giant rats, stance: attacks}
        answers:
          - to: [try on, wear, put on, take]
            about: [coat]
            text: It fits beautifully down to the knee, where it stops. There is still rice in the collar.
      4:
        name: The Clocks
        text: >
          Three hundred clocks, no two agreeing. The best watch hangs in the north alcove, and there is
          no getting it while that sharpened pendulum swings.
        sound: a great deal of ticking
        loudness: 90
        answers:
          - to: [examine, watch, time]
            about: [pendulum]
            text: It comes by on every third count. Its rod goes up into the wall, and out again by the south-east corner.
            then: {uncover: {level: 1, at: S2}}
      5:
        name: Bailiffs' Lodge
        text: Chalk dust to the ankles. A line of bony footprints walks straight into the south wall.
        gm_note: The south wall hides the bailiffs' back door.
        encounter: 3 skeletons
        answers:
          - to: [kick, throw, stir]
            about: [chalk, dust]
            when: fight
            label: Kick up the chalk dust
            offered: true
            check: athletics
            difficulty: 11
            stakes: The bailiffs are dazed for a round, or your attack is wasted.
            text: It packs their eye sockets, and they begin to put lot numbers on one another.
            failure: Most of it goes down your own boot.
            foes: {condition: dazed, lasts: 1 round}
      6:
        name: "Lot 88: a Garden"
        text: >
          It was pawned one May morning, gardener and all, and it is still that morning. Nothing grows
          in the south-west corner, where green ropes drip from the sky.
        light: normal
        temperature: 18
        encounter: {monsters: 1 spore tender, stance: friendly, scale: false, hoard: false}
        talk:
          name: Old Dibber
          manner: lonely
          about: has gone mostly to mushroom, but still has the trowel
          wants: Forty years I've been meaning to water it. It's always just about to rain.
          promise: to see to the watering
          topics:
            - about: the garden
              also: [long, morning, gardener, time, pawned]
              free: true
              says: Came in with it, I did, on the same ticket. It's been a lovely morning, on the whole.
            - about: the green ropes
              also: [green, slime, corner, stuff]
              free: true
              says: That's slime, that is. It eats boots, and then what's in them. Fire sees it off.
        answers:
          - to: [water]
            about: [flower, bluebell, garden]
            text: A waterskin is nothing to forty years of May. The watering can, by the east wall, might do better.
      7:
        name: Goods In
        text: >
          A lift for the fragile and a chute for the rest, with a sound of water at the bottom of both.
          Burglars have been camped here since Tuesday, unable to agree which.
        encounter: {monsters: 3 bandits, stance: hostile, asleep: false}
        talk:
          name: Red Annis
          manner: suspicious
          lines: {greets: "This is our burglary. Get your own. Unless you know about chutes?"}
          wants: We only want to get down in one piece, and we'll thank you not to hurry us.
          promise: to try it first, and shout back
          topics:
            - about: the lift and the chute
              also: [lift, chute, down, water]
              free: true
              says: We sent a turnip down each. The one in the lift came back dry. The other went splash.
            - about: the trapdoor
              also: [garden, ladder, other]
              says: There's a third way, in the garden. It comes out among kobolds, who dig pits and paint planks on them.
    traps:
      - name: pendulum
        at: S2
        text: Tock.
        design: melee 1d4 slashing, timed 3 rounds, easy to find, easy to disarm, hidden switch at U4
    triggers:
      - name: closing time
        room: The Clocks
        text: A grandfather clock strikes closing time, and a bolt shoots home in the east door.
        effects: {lock: V3}
    features:
      - name: card on the counter
        kind: inscription
        at: F6
        text: “Complaints to the third floor down. Bring two of the balls off the sign. Nobody ever reads the small print.”
      - name: till
        at: G6
        text: The drawer is greasy, and smells of nettles.
        treasure: {coins: {silver: 4d6*5}}
        trap: {name: greased drawer, design: "nettle oil, easy to find, no reset"}
      - name: placard
        kind: inscription
        at: F3
        text: “CLERKS ON STRIKE. No wages since the funeral. Talk to us, or better still, give generously.”
      - name: bulging pocket
        at: G14
        treasure: {coins: {gold: 2d6*3}, items: [healing potion, wine]}
      - name: grandfather clock
        kind: trick
        at: Q2
        verb: Turn back
        text: It is now ten to closing.
        effects: {unlock: V3}
      - name: hook behind the pendulum
        at: S2
        sets_off: pendulum
        treasure: {valuables: {gold watch: 80}}
      - name: bailiffs' locker
        at: N9
        treasure: {keys: brass ball, items: [shortsword, helm]}
      - name: winch
        at: R9
        verb: Wind
        text: A plate on it says GOODS IN.
        effects: {open: U8}
      - name: watering can
        kind: trick
        at: U11
        verb: Empty
        text: The garden has waited forty years for this, and overdoes it.
        effects: [{grow: 1.5}, {heal: 1d6}]
      - name: unopened crate
        at: V9
        text: "“Lot 640: one diver's breakfast. Take before the plunge.”"
        treasure: {items: [gill potion, rations x2]}

  - name: The Wet Stores
    floor: slick floor
    wandering: {turns: 4, table: [4 giant rats, 3 cave bats, 2 zombies]}
    # ABCDEFGHIJKLMNOPQRSTUVWXYZ
    map: |
      ##########################
      ##b..~~k####s~~~s####....#
      ##..3~~~+~~+~~2~~+~~+.1.<#
      ##L..~~~####s~~~s####....#
      ####+#########~#######=###
      ####=#################=###
      ##~~~~~wwwwwwwww~~~~~~~~~#
      ##vvvvdddddddddddvvvvvvvv#
      ##vvvvdddddddddddvvvvvvvv#
      ##~~~~####..k####~~~~~~~a#
      ####+#################+###
      ##.....###########qm.....#
      #>..7..###uku#####mm..6.U#
      ##.....###u5u#####mm.....#
      ####+######=#########+####
      ####..................####
      ##########################
    legend:
      "<": {terrain: lift up, to: {level: 1, at: Y7}}
      U: {terrain: ladder up, to: {level: 1, at: V14}}
      L: {terrain: ladder down, to: {level: 3, at: Y3}}
      v: {terrain: running water, flow: west}
      w: waist-deep water
      d: deep water
      u: sand
      m: mud
      q: quicksand
      s: shelves
      b: bed
      k: chest
      a: workbench
    zones:
      - {environment: fast stream, at: G8:Q9, towards: west}
    rooms:
      1:
        name: The Dock
        text: >
          A tidemark runs round the walls at chin height. The stock list on the lift says, “Lot 212:
          one river. Do not store above paperwork.”
        sanctuary: true
      2:
        name: Bottled Goods
        text: >
          Most of the shelves have floated off. Three jars are left, and the one that shudders has been
          stood by itself against the south wall.
        cells: [M2:Q4, O5]
        answers:
          - to: [read, examine, listen]
            about: [jar, label]
            text: The labels say FOG, SUNSHINE and THUNDER. It is the last that shudders, and its label adds, “Stand well back.”
      3:
        name: Porter's Cellar
        text: >
          An enormous bed stands at the dry end, with a very small cap on the post. Beside it, a ladder
          goes down: STAFF ONLY.
        encounter: {monsters: 1 ogre, stance: uncertain, alignment: lawful, asleep: false, hoard: false}
        sign: A trolley has been folded in half, and put away tidily on a high shelf.
        talk:
          name: Mister Lump
          manner: dutiful
          about: touches a cap that he is not wearing
          lines:
            greets: Staff only past here. Is you staff?
            fooled: Nobody tells Lump when there's new staff. Mind the third rung.
            paid: Thank you kindly. Lump never saw you, and hopes you enjoyed your visit.
          wants: Lump has carried everything in this shop, and nobody never tipped him. Not once.
          price: {gold: 10, spends: true}
          promise: to leave a tip on the way out
          gives: Tip him 10 gold
          topics:
            - about: the brass ball
              also: [ball, box, lost, property]
              says: It's in Lost Property, by the bed. If you say you lost it, it's yours. That's the rule.
            - about: the ladder
              also: [down, staff, below]
              says: Goes to Dead Files. Go quiet there. The wall has an ear, and it throws pens.
        answers:
          - to: [take, threaten, burn, steal]
            about: [cap]
            when: fight
            label: Hold his cap to ransom
            offered: true
            check: intimidation
            difficulty: 13
            stakes: He stops fighting, or your attack is wasted.
            text: “Not the cap,” he says, and sits down on the bed with his hands on his knees.
            failure: He takes it gently out of your hand, hangs it up, and turns round again.
            sways: indifferent
      4:
        name: "Lot 212: a River"
        cells: [C7:Y10]
        text: >
          Here is the river that Sallow has missed, pacing from wall to wall. You can wade it at either
          end. The middle is deep and quick, and only a swimmer could reach the chest on the south
          ledge.
        sound: a river, indoors
        encounter: {monsters: 2 mire eels, stance: hostile, hoard: false}
      5:
        name: The Drowned Safe
        cells: [K13:M14]
        text: Green water to the roof. Banknotes turn in it like a shoal, and something round gleams in a chest.
        environment: under water
        ceiling: 2
      6:
        name: The Diggings
        text: >
          Kobold claim stakes, and pans for sifting wedding rings out of the silt. Nobody has staked the
          north-west corner, where a hat is lying on the mud.
        encounter: {monsters: 5 kobolds, stance: hostile, asleep: false}
        talk:
          name: Foreman Skerrit
          manner: greedy
          lines: {greets: "Claim jumpers! This mud is spoken for!"}
          wants: A day's sifting comes to five gold. Pay us that, and we'll take the day off.
          price: {gold: 5, spends: true}
          promise: to leave their claim alone
          gives: Pay them 5 gold
          topics:
            - about: the hat
              also: [corner, mud, quicksand]
              free: true
              says: That's Dob. We think he's still going down. Don't fetch it.
            - about: the south passage
              also: [pit, plank, trap, danger]
              says: The planks just outside are paint. We're rather proud of them.
              then: {uncover: {level: 2, at: S16}}
      7:
        name: The Stairhead
        text: >
          Sandbags keep the stair dry. The men who stacked them drowned on the first day, and were
          docked for it.
        encounter: 3 zombies
    traps:
      - name: kobolds' pit
        at: S16
        text: The planks were only painted on.
        design: spiked pit 3 m, easy to find, attack -5, repair reset, lock at T16
      - name: returns hatch
        at: G16
        text: A flap marked RETURNS opens under you.
        find: 3-in-6
        springs: 3
        affects: party
        resets: true
        level: 0
        effects: {slide: {level: 3, at: D3}}
    features:
      - name: jar of thunder
        kind: trick
        at: O5
        verb: Uncork
        text: "“Lot 301: one thunderclap, hardly used.”"
        effects: [{blast: 1.5}, {push: 3}, {condition: deafened, lasts: 1 turn}]
      - name: jar of fog
        kind: trick
        at: M2
        verb: Uncork
        text: "“Lot 302: a sea fog, with breeze.” There is still a gull in it somewhere."
        effects:
          - {environment: light fog, at: O3, radius: 4.5, lasts: 1 turn}
          - {environment: strong wind, at: O3, towards: east, lasts: 1 minute}
      - name: jar of sunshine
        kind: trick
        at: P2
        verb: Uncork
        text: "“Lot 303: the last afternoon of a holiday.”"
        effects:
          - {heal: 2d6, pool: stamina}
          - {cure: chilled}
          - {linger: patch of sun, lasts: 2 hours, radius: 1.5, light: altar, colour: orange}
      - name: porter's tariff
        kind: inscription
        at: K3
        text: “The porter is large, and has not been paid. Gratuities are advised.”
      - name: lost-property box
        at: H2
        treasure: {keys: brass ball, items: [water potion, spear]}
      - name: sluice wheel
        kind: trick
        at: Y10
        verb: Turn
        text: “To flush the eels, turn once and keep out of the deep end.” It is very stiff.
        effects:
          - {damage: 1d4, pool: stamina}
          - {hazard: flash flood, at: M9, radius: 1.5, towards: west}
      - name: ferryman's chest
        at: M10
        text: He pawned the river, and then could not think what to do with the boat.
        treasure: {items: hunter's bow, coins: {silver: 6d6*5}}
      - name: sunken chest
        at: L13
        treasure: {keys: brass ball, valuables: {mayor's chain: 200}, items: healing potion}
      - name: depth gauge
        kind: inscription
        at: L16
        text: "“SAFE: down the steps, and wholly under water. Staff will take a deep breath, and not linger.”"

  - name: The Counting House
    magic: very high
    wandering: {turns: 4, table: [3 skeletons, 2 blood moths]}
    # ABCDEFGHIJKLMNOPQRSTUVWXYZ
    map: |
      ##########################
      ##o.o.o###ss.ss###s.s.s.s#
      #<..1..+.+..3..+.+...4..U#
      ##o...o###c.O.A###s.s.s.s#
      ####+################+####
      ####.#####i..t..i####.####
      ##.....###.......####.####
      ##w.2..###...5...Q....####
      ##.....###k......####S####
      ##w...w###.......###...t##
      ####+########K######.6..##
      ####.............###k...##
      ##########.......#########
      ##########.......#########
      ##########################
    legend:
      U: {terrain: ladder up, to: {level: 2, at: C4}}
      O: {terrain: crystal portal, to: {dungeon: print, level: 3, at: A1}}
      K: {key: brass ball, keyholes: 2, lock: 30}
      Q: {secret: true, key: loophole, lock: 30}
      o: stool
      s: shelves
      c: {terrain: table, light: candle}
      A: altar
      w: workbench
      i: brazier
      t: table
      k: chest
    pillars: [M8, P8, M10, P10]
    rooms:
      1:
        name: Waiting Room
        text: >
          People came here to ask for more time, and have had it. A slate says NOW SERVING 2.
          The air prickles with interest, and spells come cheap.
        answers:
          - to: [write, rub, change, wipe, chalk]
            about: [slate, number]
            text: You put up your own number. The chalk crawls back into a 2, and somebody tuts.
      2:
        name: Assay Office
        text: >
          Here Grackle found out what things were really worth, mostly with acid. A bottle of it is
          balanced on top of the cupboard.
        encounter: {monsters: 3 hobgoblins, stance: hostile, aware: true, hoard: false}
        talk:
          name: Sergeant Ketter
          manner: dutiful
          lines: {greets: "This office is held until noon. It has been ten to twelve for thirty years."}
          wants: We stand down at noon, and not before. That's the contract.
          promise: to have the clocks seen to
          topics:
            - about: Grackle's guards
              also: [grackle, counting, door, eye, guard]
              says: Two wights, two gargoyles, and archers. The glass eye in the south passage shoots callers.
              then: {uncover: {level: 3, at: J12}}
        answers:
          - to: [say, tell, announce, declare, shout, lie]
            about: [noon, midday, twelve]
            label: Announce that it is noon
            check: deception
            difficulty: 8
            stakes: They go off duty, or they ask to see your watch.
            text: “Is it? At last.” They ground their spears, and get out their sandwiches.
            failure: “By whose clock?” says the sergeant.
            sways: indifferent
      3:
        name: Reading Room
        text: >
          A copy of the town's bond lies under a lens as wide as a well. Lean in, and you could fall into
          the small print, leaving your body to keep your place.
        sanctuary: true
      4:
        name: Dead Files
        text: SILENCE, says a sign, over a brass ear and a rack of steel pens. Moths have had everything up to M.
        encounter: {monsters: 3 blood moths, asleep: true}
        answers:
          - to: [stuff, plug, block, cover, muffle, jam]
            about: [ear]
            label: Stop up the brass ear
            text: You pack it with moth-eaten file. It hears nothing more.
            then: {uncover: {level: 3, at: V3}, disarm: {level: 3, at: V3}}
      5:
        name: The Counting Room
        text: >
          Ledgers go up into the dark, and the stool has worn to the shape of one man. On the desk,
          under a paperweight, lies the whole of Sallow.
        gm_note: >
          The bone priest is Grackle. Beating him wins, and so does talking or buying him round, which is hard.
        sound: coins being counted, one at a time
        encounter:
          monsters: [1 bone priest, 2 wights, 2 gargoyles, 3 skeleton archers]
          stance: hostile
          alignment: lawful
          aware: true
        sign: The mat says PAID IN FULL. It is lying on a heap of armour, with nobody in it.
        talk:
          name: Old Grackle
          manner: greedy
          about: has not looked up from his counting
          stubborn: 5
          lines:
            greets: Principal, interest, or complaint?
            refuses: I have been wept at by experts.
            defies: Threats are extra. Bailiffs!
            paid: In full. In full! I hardly know what to do with myself.
          wants: Sallow owes two thousand gold. I will take it in any coin.
          price: {gold: 2000, spends: true}
          promise: to pay by instalments
          gives: Pay the town's debt, 2,000 gold
          topics:
            - about: the bond
              also: [sallow, town, debt, paper]
              free: true
              says: Freely signed, and every clause of it legible, to anybody with a large enough lens.
        answers:
          - to: [quote, cite, show, read, tell, use]
            about: [loophole, clause, footnote, print]
            when: met
            needs: {carrying: loophole}
            label: Quote Clause Ninety
            offered: true
            check: persuasion
            difficulty: 15
            stakes: He must honour his own contract, or he finds a Clause Ninety-One.
            text: He reads it three times. “Drafted it myself,” he says at last, with a sort of pride, and slides the bond across.
            failure: “Subject to Clause Ninety-One,” he says, and goes back to his counting.
            sways: indifferent
          - to: [burn, tip, kick]
            about: [ledger, book, account]
            when: fight
            label: Set the ledgers alight
            offered: true
            check: dexterity
            difficulty: 13
            stakes: Every foe turns to save the accounts, and is dazed. Or your attack is wasted.
            text: “The ACCOUNTS!” Everything in the room that works for Grackle turns its back on you.
            failure: They are too damp with other people's tears.
            foes: {condition: dazed, lasts: 1 round}
      6:
        name: Private Office
        text: >
          A skeleton sits with a lap full of gold and a pen in its hand. It has just signed: “I pledge
          my life, payable at once.” There may be another such bond in the desk. The chest is rimed with
          frost.
        gm_note: Whoever signs is paid, and dies.
        treasure: unguarded
        sign: Somebody has scratched on this side of the wall, “Whatever he offers, do not sign.”
    traps:
      - name: brass ear
        at: V3
        text: “Shh,” says the wall, and a pen comes with it.
        design: ranged 1d6, sound, easy to find, automatic reset 1 hour, hidden lock
      - name: doorman's eye
        at: J12
        text: The eye finds that you have no appointment.
        design: spell force dart, basic visual, easy to find, easy to disarm
      - name: frozen assets
        at: V12
        design: magic device 1d6 cold, proximity 1.5 m, no reset
      - name: acid bottle
        id: acid
        at: D10
        trigger: open
        text: A bottle tips off the top of the cupboard.
        find: 3-in-6
        springs: 4
        disarm: 12
        level: 1
        save: {defence: reflex}
        effects:
          - {corrode: 1d6}
          - {linger: reek of acid, lasts: 2 rounds, conceals: true, effects: {damage: 1d4, kind: acid}}
    triggers:
      - name: the loophole
        at: R8
        affects: party
        text: >
          “That door,” says a dry voice, “is for people who have read the contract.” You know your rights,
          and it shows.
        effects: [{condition: blessed, lasts: 1 hour}, {heal: 2d6, pool: power}]
      - name: Grackle hears you
        at: M12
        text: >
          Behind the door, the counting stops. “Thirty years dead, and I have not missed a day,” says a dry
          voice. “If you have not come to pay, you are collateral.”
      - name: the queue
        at: D2
        once: false
        text: Somebody you cannot see says that there is a queue.
      - name: quiet, please
        room: Reading Room
        effects: [{close: J3 east}, {close: P3 west}, {prose: Every hinge in this room has been wrapped in felt.}]
    features:
      - name: roll of numbered tickets
        room: Waiting Room
        verb: Pull
        once: false
        text: Your number is 4,071.
      - name: guards' contract
        kind: inscription
        at: E5
        text: “Three hobgoblins, to hold the Assay Office until noon.” It does not say who decides that it is noon.
      - name: notice to callers
        kind: inscription
        at: E12
        text: “Callers will be looked over by the glass eye. Put two brass balls in the door, and wipe your feet.”
      - name: assayer's cupboard
        at: C10
        sets_off: acid
        treasure: {items: [healing potion x2, holy water], valuables: {gold tooth: 25}}
      - name: scale that buys strength
        kind: trick
        at: G10
        verb: Stand on
        text: The pan sinks. You step off a little lighter, and are paid for the difference.
        treasure: {coins: {gold: "60"}}
        effects: {drain: strength, by: 1}
      - name: debtors' shrine
        kind: altar
        at: O4
        verb: Kneel at
        text: It is the only thing in the building that is free.
        effects: [{heal: 2d6}, {heal: 1d6, pool: power}]
      - name: index
        at: W2
        verb: Consult
        text: "“Office, Private: see Passage, south end of. Loophole: see Print, Small.”"
        effects: {reveal: 4.5}
      - name: bond that kills its signer
        kind: trick
        at: X10
        hidden: true
        verb: Sign
        text: The gold is yours for as long as you live.
        treasure: {coins: {gold: "500"}}
        effects: {kill: true}
      - name: frosted chest
        at: U12
        treasure: {items: [runed sword, ether potion]}
      - name: cash box
        at: K9
        treasure: {coins: {gold: 4d6*10}, valuables: {good name: 150}}

  - name: The Small Print
    dungeon: print
    number: 3
    plane: astral
    environment: light fog
    light: dim
    floor: sand
    cell_size: 2
    drawn: edges
    wandering: none
    #  A B C D E F G H
    map: |
      +-+-+-+-+-+-+-+-+
      |O . . .|. . . .|
      +-+-+-+ +       +
      |. . . .|. . . .|
      + +-+-+-+       +
      |. . . .|. . . .|
      +-+-+-+-+-+-+-+-+
    legend:
      O: {terrain: crystal portal, to: {dungeon: main, level: 3, at: M4}}
    doors: [{at: D3 east, open: true}]
    walls: [{at: G1 east, material: warded wall}]
    rooms:
      1:
        name: The Preamble
        cells: [A1:D3]
        text: >
          The letters are as tall as hedges, and the sentence doubles back twice. Your body is far
          behind you, bent over a lens. Nothing here can kill it.
      2:
        name: Clause Ninety
        cells: [E1:H3]
        text: >
          Claw marks run through the text. A Notwithstanding got loose here, and has cancelled
          everything but the footnote.
        encounter: {monsters: 1 shadow, stance: attacks}
    features:
      - name: footnote
        at: H1
        text: >
          “The borrower may call at any hour, by the side door, south of the Dead Files.” You have found
          a loophole.
        treasure: {keys: loophole}
        effects: {reveal: {dungeon: main, level: 3, at: R8}}
