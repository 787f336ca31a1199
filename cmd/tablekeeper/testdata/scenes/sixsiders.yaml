name: Oddities
game: sixsiders

monsters:
  - {name: Bog Lurker, level: M1}
  - {name: Mite, level: M0, only: [magic]}

items:
  - {name: Runeblade, kind: weapon, tags: [medium, magic], bonus: 1}
