rushlight: 1
title: The Long Sleep of Saint Orrin
intro: >-
  A bell is tolling under the graveyard at Saint Orrin, one stroke each midnight. Every morning
  there is one more empty grave. The sexton has handed you his keys to the gate, and left town.
goal:
  text: Silence the bell under the graves.
  reach: 14
  ending: >-
    You cut the rope and stuff the bell with a cloak. All round you, in the walls, something lies
    back down.

levels:
  - name: The Grey Galleries
    wandering: [bandits, skeletons, giant rats]
    #                           A
    # ABCDEFGHIJKLMNOPQRSTUVWXYZABCDEFGHIJKLMNOPQ
    map: |2
                       #######
                       #t...t#
                       #.....#  #####  #w#w###
                     ###.....# ##sss## #fffffw#
                     #<...1..###.....###ffffff##
                     ###......o+.2a.....ff4ffffw
                  ######.....###.....###ffffff##
                  #nnn##t...t# ##...## wfffff##
                ###...####.### ###+### #www###
                #.......##.#  ##c...c##
                #...5...##.####..3....####
                #.......+...rr....i...+..#
                ###...####g####.......##.#
         #####    #c.c#   g   ##c...c###.#
         #hb.#  ####+#### g     ########+##
         #...#  #z.....z# g  ,,       #...#
         #.13#  #.......# ggggg     ###...#
         #...#  #...8...# ggg~g     #.....#
         #...#  #.......# ~~~~g6gTggg.7u..#
         ##S##  #z.....z#  ~dd~gg   #.....#######
        ##fff## ####U####  ~dd~gg   ###...#.....#
       ##fffff####e...e#   ~dd~g      #...#.,..,#
       #hfvfvff..K.....#   ~~~~g      ##'##.....#
       #pffffff###e.9.e#      gg       #r##..,..#
       #ffvfvff# #.....#         #######.##.....#
       ##fffff## #e...e#     #............U..j.,#
        ##fff##  ##...## #####+############..10.#
         ##P##    ##.##  #.....#          #.....#
        ###.###    #.# ###.....###        #.....#
       ##.....##   #.###....11...#        #,....#
      ##z.....z##  #...U....a....#        #.....#
      #...k.k...#  #####.........#        #######
      #....14...#      ###.....###
      #...k.k...#        #sssss#
      ##z.....z##        #######
       ##h....##
        #######
    legend:
      t: wall torch
      w: bone wall
      s: shelves
      f: dusty floor
      o: old web
      a: table
      n: sealed niche
      c: candlestick
      r: cracked floor
      i: faint rune
      g: rocky ground
      h: chest
      b: bed
      z: brazier
      T: {terrain: rocky ground, secret: true}
      u: fountain
      d: deep water
      U: stuck door
      e: statue
      v: gravestone
      K: {key: rusty key}
      p: empty grave plot
      j: open sarcophagus
      k: sarcophagus
    rooms:
      1:
        name: Hall of Farewells
        text: The bearers rested here before the last carry. Somebody still keeps the torches lit.
        sanctuary: true
      2:
        name: Scriptorium
        text: Rolls of parchment fill the shelves. The table is black with ink.
      3:
        name: Conjuring Floor
        text: Candles burn round a sign cut in the floor. The dust will not settle on it.
      4:
        name: Ossuary
        text: Somebody has spelt out a prayer in the walls, in thigh bones.
        gm_note: The rusty key in the dead explorer's pack opens the door at L23.
        encounter: {monsters: skeletons, hoard: false}
        cells: [AI4:AM8, AN5:AN7, AO6]
      5:
        name: Wall of Names
        text: >-
          Candles burn before sealed niches, some no bigger than a loaf. A painted ferryman leads a
          bishop by the sleeve on the plaster.
      6:
        name: Black Pool
        text: >-
          A pool lies so still that it looks like a second cave, upside down. It smells of myrrh,
          and of what the myrrh was for.
        gm_note: A secret door at AB19 leads to the Conduit.
        sound: drips falling into water
        encounter: skeletons
      7:
        name: Conduit
        text: The fountain has worn its own face away, and runs on regardless.
        sound: a trickle of water
      8:
        name: Hall of Columns
        text: >-
          Each pillar is carved as a tired giant, and the firelight makes them sway. The names cut
          overhead stop in the middle of a word.
        encounter: {monsters: giant rats, hoard: false}
      9:
        name: Hall of Founders
        text: Statues line the walls. Not one has kept its nose.
        gm_note: The bronze lever raises the portcullis at F28.
        cells: [M22:Q26, N27:P27, O28]
      10:
        name: Robbed Tomb
        text: >-
          A coffin gapes among broken stone. The scratches on its lid are on the inside. Someone has
          been here with a broom, and not long ago.
      11:
        name: Washing Room
        text: Linen and salt wait on the shelves, and the table has been scrubbed white.
      12:
        name: Paupers' Ground
        text: >-
          Headstones lean together under the vault. One grave is dug and waiting, about your length.
          A page of sums has been trodden flat.
        gm_note: A secret door at F20 leads to the Priest Hole.
        encounter: giant centipedes
        at: F24
      13: {name: Priest Hole, text: "One narrow bed, and a dent in the pillow."}
      14:
        name: Sunken Belfry
        text: A green bell hangs from the vault among the coffins. Its rope is still swinging.
        sound: the hum of a great bell, dying away
        encounter:
          monsters: [3 hedge wizards, 3 bandits]
          aware: true
          asleep: false
          stance: attacks
    traps:
      - name: pot of quicklime
        at: AL27
        text: A thread snaps, and a pot tips overhead.
        springs: 3-in-6
        save: {defence: reflex}
        effects: [{damage: 1d3, kind: acid}, {condition: blinded, lasts: 1d4 minutes}]
      - name: covered pit
        at: AB6
        text: The floor here is sacking and dust.
        springs: 3-in-6
        save: {defence: reflex}
        effects: {fall: 3}
    features:
      - name: epitaph
        at: N8
        kind: inscription
        text: "“He owed nothing to anyone who could find him.”"
      - name: wishing basin
        at: AH19
        text: Other people's wishes lie on the bottom, green with age.
        treasure: {coins: {copper: 4d6*5, silver: 3d6}}
      - name: loose coffin lid
        at: AN26
        text: The tenant makes no objection.
        treasure: {coins: {silver: 2d6*3}, types: L}
      - name: carved plinth
        at: M24
        kind: inscription
        text: "“Walk softly. Listen at doors. Go home while you still want to stay.”"
      - name: top shelf
        at: Y34
        text: At the very back, something has been missed.
        treasure: {items: [torch x3, oil, bandage]}
      - name: epitaph
        at: E23
        kind: inscription
        text: "“She said that it was nothing, and would pass.”"
      - name: chest
        at: D36
        treasure:
          coins: {gold: 3d6*8}
          items: healing potion
          valuables: {silver bell clapper: 100}
          types: [L, O]
      - name: chest
        at: E15
        treasure: {coins: {gold: 3d6*8}, items: healing potion, types: [L, O]}
      - name: charcoal scrawl
        at: Z11
        kind: inscription
        text: "“My share is behind the north side of the Paupers' Ground.”"
      - {name: dead explorer's pack, at: AO6, treasure: {keys: rusty key, types: Q}}
      - name: scratched message
        at: N27
        kind: inscription
        text: "“The rusty key is in the Ossuary, and I am not going back for it.”"
      - name: bronze lever
        at: P27
        kind: trick
        text: It takes your whole weight, and comes down a notch at a time.
        verb: Pull
        effects: {open: F28}
      - {name: chest, at: C23, treasure: {coins: {silver: 3d6*5}, types: [L, U]}}
    pillars: [M17, M20, O17, O20, P17, P20, R17, R20]
    hinges: [F20 south]
