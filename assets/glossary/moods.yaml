hostile:
  name: hostile
  about: >
    They attack if you come within {reaction[space]} cells. You can **Talk**, **Offer** a beast food, strike first or
    go back.
  see: [reaction and parley]
uncertain:
  name: uncertain
  about: They may yet attack, and make up their minds when you brush past. **Talk**, or food for a beast, may win them over.
  see: [reaction and parley]
indifferent:
  name: indifferent
  about: They let you by, as long as you leave their hoard alone.
  see: [guarded, reaction and parley]
friendly:
  name: friendly
  about: They let you by, and tell what they know if you ask. They still will not let you take their hoard.
  see: [reaction and parley]
unaware:
  name: unaware
  printed: [unaware, not noticed you]
  about: They have not noticed you. **Attack** and they lose a turn, or take an exit to sneak past.
  see: [surprise and sneaking]
routed:
  name: routed
  printed: [routed, fleeing, turns and runs, turn and run]
  about: Their nerve has broken, and they are running. That counts as beating them.
  see: [morale]
surrendered:
  name: surrendered
  printed: [surrendered, surrender, prisoner]
  about: They have given up, which counts as beating them. Prisoners tell what they know.
  see: [morale]
standoff:
  name: standoff
  about: The fight has stopped after {rounds[standoff]} rounds without a blow. They attack again if you go near.
  see: [fights]
