# degrees  the mean °C at sea level in spring, summer, autumn and winter
# Each row of the daily table has its weathers, by weight.
cold:
  name: cold
  degrees: [-2, 4, -4, -16]
  normal: {calm: 1}
  abnormal: {heat_wave: 3, cold_snap: 7}
  inclement: {snow: 1}
  storm: {snowstorm: 1}
  powerful: {blizzard: 1}
temperate:
  name: temperate
  degrees: [12, 20, 11, 0]
  normal: {calm: 1}
  abnormal: {heat_wave: 1, cold_snap: 1}
  inclement: {showers: 1}
  storm: {thunderstorm: 1}
  powerful: {windstorm: 2, hurricane: 1, tornado: 1}
warm_dry:
  name: warm dry
  degrees: [26, 32, 27, 20]
  normal: {calm: 1}
  abnormal: {windy: 1}
  inclement: {windy: 1}
  storm: {duststorm: 1}
  powerful: {downpour: 1}
warm_humid:
  name: warm humid
  degrees: [28, 31, 28, 25]
  normal: {calm: 1}
  abnormal: {showers: 1}
  inclement: {windy_showers: 1}
  storm: {downpour: 1}
  powerful: {hurricane: 1, tornado: 1}
