name: Oddities
game: monsters-magic

monsters:
  - {name: Bog Lurker, tier: 1}
