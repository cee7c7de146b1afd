# environment  rows of environments.yaml that fill it
# magic        its level of magic, unless the map says otherwise
# bodiless     only souls go there
material: {name: material, about: "The world."}
air:
  {name: air, environment: [no_gravity, raw_element], magic: very high, about: "Sky in every direction."}
water:
  {name: water, environment: [no_gravity, underwater, raw_element], magic: very high,
   about: "A sea with no surface."}
fire:
  {name: fire, environment: [no_gravity, burning_heat, raw_element], magic: very high,
   about: "Flame that needs no fuel."}
earth:
  {name: earth, environment: [no_gravity, sealed, raw_element], magic: very high,
   about: "Stone, with here and there a bubble."}
ethereal:
  {name: ethereal, environment: [no_gravity, light_fog], about: "The grey between the worlds."}
astral:
  {name: astral, magic: very high, bodiless: true,
   about: "Your body stays where you left it, and your gear is a memory of itself. Whoever falls wakes there, with no power left."}
