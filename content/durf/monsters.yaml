# The DURF NPCs. A morale of 12 never breaks.
monsters:
  - {name: Miniature goose, plural: Miniature geese, aliases: [Goose, Geese], skill: 1, hd: 0, morale: 6, damage: 1}
  - {name: Dog, skill: 2, hd: 1, morale: 6, damage: 3}
  - {name: Echo Gecko, skill: 2, hd: 0, morale: 6, damage: 2, text: "Once a fight, its cry calls for a STR save against 1d4 turns of paralysis."}
  - {name: Myconid, skill: 3, hd: 1, armor: 3, morale: 7, damage: 3, text: Hitting it in close combat calls for a STR save against 1 direct Wound.}
  - {name: Eelfolk, plural: Eelfolk, skill: 4, hd: 1, armor: 3, morale: 7, damage: 5, ranged: true, text: Reloading takes it an action.}
  - {name: Shadow, skill: 3, hd: 2, morale: 12, damage: 3, drains: STR, text: Undead.}
  - {name: Spellclaw, skill: 4, hd: 2, armor: 5, morale: 7, damage: 3}
  - {name: Flesh Orb of Zuld, plural: Flesh Orbs of Zuld, skill: 6, hd: 5, armor: 3, morale: 9, damage: 4, text: It casts spells. Use /durf npc-cast.}
  - {name: Dragon, skill: 12, hd: 8, armor: 10, morale: 10, damage: 12, actions: 2, text: It breathes fire.}
