# What a close look adds to something that a room's text mentions. None of it promises anything.
# The first row that has the word is used, and `other` is for all the rest.
writing:
  burns: true
  words: book ledger page paper scroll letter note file bond contract list label sign notice map chart vellum parchment ticket banknote slate copy
  details:
    - The hand is small and careful at first, and larger towards the end.
    - Damp has got at most of it. What is left says no more than you had gathered.
    - Somebody has corrected the spelling, in a different ink.
carving:
  words: name word carving inscription rune epitaph symbol mark painting fresco mural chalk circle scrawl tidemark writing face portrait
  details:
    - It was done slowly, by somebody who expected it to be looked at for a long time.
    - You trace it with a finger. Other fingers have worn the same path smooth.
    - Close to, there is an older one underneath, too faint to make out.
remains:
  words: bone skull skeleton body corpse rib remains tooth dead hermit mummy hand
  details:
    - Whoever it was has been dead for years, and has been searched already.
    - There is an old break, well healed. It was something else that did for them.
    - They are very light, and very cold. You leave them as they were.
cloth:
  burns: true
  words: coat cloak cloth curtain banner flag rag shroud blanket tapestry robe hat cap sock ribbon veil washing sack sandbag pillow boot sandal mat rug carpet harness rope web
  details:
    - It has been mended more than once, and not by the same hand.
    - A moth walks out of a fold, and looks at you.
    - It is stiff with damp, and smells of cellars.
tinder:
  burns: true
  words: rush straw hay wick bundle sawdust nest stick twig reed leaf root moss flower wreath ivy mould fungus fur ham hive comb wax candle
  details:
    - It is dry right through, and comes apart in your fingers.
    - Something small has been living in it, and has only just left.
wood:
  burns: true
  words: table desk shelf bed bench stool chair crate barrel box chest cupboard plank board beam post pole prop sledge cart coffin rack clock frame ladder bridge tree pine broom stake counter lectern pew
  details:
    - The wood is sound, apart from the worm. Someone has cut their initials low down.
    - It has been moved at least once, to judge by the clean patch beside it.
    - Years of hands have polished one corner to a shine.
metal:
  words: lantern lamp hook chain bell key lock hinge tong tin tool vice anvil pan pot kettle bowl cup coin nail grate bar sword spear blade helmet armour wheel winch lever pendulum scale ball pen saw
  details:
    - Rust has had the edges, but it was well made. The maker's mark is a small fish.
    - It gives a dull note when you tap it, and is colder than the room.
    - Somebody kept it bright until quite lately.
water:
  words: water pool stream river fountain puddle ripple basin well drip meltwater channel conduit tarn lake spring sump
  details:
    - It is cold enough to ache. Your own face looks back, in need of a wash.
    - A little silt turns over, and settles. It smells of stone, and nothing worse.
earth:
  words: mud silt sand earth soil dirt clay grass gravel quicksand
  details:
    - It is firm enough, a few inches down, and smells of old rain.
ice:
  words: ice snow frost icicle drift block overhang
  details:
    - There are tiny bubbles in it, all leaning the same way.
    - It squeaks under your glove. This has been cold for a very long time.
fire:
  words: fire flame ember ash coal torch brazier lava molten smoke hearth pitch
  details:
    - You feel it on your face before you are close. It tells you nothing but to be careful.
    - Whatever was burnt here was burnt thoroughly.
tracks:
  words: footprint print track scrape scratch trail rut stain blood path claw paw smear
  details:
    - You crouch, and follow the marks with your eye as far as they go.
    - The edges are still sharp. They were not made long ago.
vessel:
  words: jar bottle flask urn vase glass lens mirror crystal jug crock
  details:
    - There is a ring of old sediment in it, and a thumbprint in the dust.
    - It throws your light back in a long, bent streak.
stone:
  words: wall floor ceiling roof ground corner stone flagstone pillar column rock statue tomb sarcophagus grave altar plinth niche arch step stair crack slab boulder stalagmite masonry plaster dust
  details:
    - The chisel marks all slope the same way. The mason was left-handed.
    - It is cold, and sweats a little. Rapped with a knuckle, it sounds solid.
other:
  details:
    - Close to, it is just what it seemed from across the room.
    - You go over it from every side, and it is no more than it looks.
