# A day's weather.
#
# shift        5 to 10 degrees warmer (1) or colder (-1)
# windy        5 to 15 m/s; any other day with no wind of its own has up to 5
# showers      2d4 hours of one of these, by weight: see `precipitation` in procedures.yaml
# environment  rows of environments.yaml, for so many `hours`, or else all day
# frozen       the weather that it is instead, on a day that is below freezing
# strikes      an environment that each hour has one chance in 6 of meeting, for a round
calm: {name: calm}
heat_wave: {name: a heat wave, shift: 1}
cold_snap: {name: a cold snap, shift: -1}
windy: {name: wind, windy: true}
showers: {name: showers, showers: true}
windy_showers: {name: squalls, showers: true, windy: true}
snow: {name: snow, environment: [heavy_snow], hours: 2d4}
thunderstorm: {name: a thunderstorm, environment: [heavy_rain, severe_wind], hours: 2d4, frozen: snowstorm}
snowstorm: {name: a snowstorm, environment: [heavy_snow, severe_wind], hours: 2d4}
duststorm: {name: a duststorm, environment: [duststorm, severe_wind], hours: 2d4}
sandstorm: {name: a sandstorm, environment: [sandstorm, stormy_wind], hours: 2d4}
downpour: {name: a downpour, environment: [downpour], hours: 2d4}
blizzard: {name: a blizzard, environment: [driving_snow, stormy_wind], shift: -1}
windstorm: {name: a windstorm, environment: [stormy_wind], hours: 2d4, frozen: blizzard}
hurricane: {name: a hurricane, environment: [downpour, hurricane], frozen: blizzard}
tornado: {name: tornado weather, environment: [heavy_rain, severe_wind], hours: 1d4, strikes: tornado, frozen: blizzard}
