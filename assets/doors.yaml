# Kinds of door. Each can be closed, open or broken; the figures are for a closed one.
#
# opaque      stops sight and light
# seconds     to open or close
# sturdiness  the die that a kick must beat
# muffles     what a sound loses in passing
# heavy       does not open to a push
door:
  name: door
  opaque: true
  seconds: 6
  sturdiness: 30
  muffles: 30
  about: Planks and iron bands.
gate:
  name: gate
  opaque: false
  seconds: 6
  sturdiness: 20
  muffles: 0
  about: Light bars on a hinge. You can see through it.
portcullis:
  name: portcullis
  opaque: false
  seconds: 6
  sturdiness: 60
  muffles: 0
  heavy: true
  about: An iron grille that drops from the roof. You can see through it.
