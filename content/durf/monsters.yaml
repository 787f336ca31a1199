# The DURF NPCs. A morale of 12 never breaks.
monsters:
  - {name: Miniature goose, plural: Miniature geese, aliases: [Goose, Geese], skill: 1, hd: 0, morale: 6, damage: 1}
  - {name: Dog, skill: 2, hd: 1, morale: 6, damage: 3}
  - name: Echo Gecko
    skill: 2
    hd: 0
    morale: 6
    damage: 2
    powers:
      - name: Call
        on: many
        daily: 1
        steps: [{save: STR}, {apply: paralysis, lasts: d4 turns}]
        text: Once a fight. A STR save against d4 turns of paralysis.
  - name: Myconid
    skill: 3
    hd: 1
    armor: 3
    morale: 7
    damage: 3
    backlash:
      - {name: Spores, steps: [{save: STR}, {damage: 1, direct: true}], text: A STR save against 1 direct Wound.}
  - name: Eelfolk
    plural: Eelfolk
    skill: 4
    hd: 1
    armor: 3
    morale: 7
    damage: 5
    ranged: true
    reloads: true
    powers: # The sources give only the name of this.
      - name: Slippery
        when: told
        steps: [{apply: Slippery, with: {edge: advantage, occasions: [test]}}]
        text: While someone tries to grab or hold it, their opposed roll has a Break.
        ours: true
  - {name: Shadow, skill: 3, hd: 2, morale: 12, damage: 3, drains: STR, tags: [undead]}
  - {name: Spellclaw, skill: 4, hd: 2, armor: 5, morale: 7, damage: 3}
  - name: Flesh Orb of Zuld
    plural: Flesh Orbs of Zuld
    skill: 6
    hd: 5
    armor: 3
    morale: 9
    damage: 4
    powers: # The sources do not say which spells it has.
      - {name: Bolt, spell: Bolt, on: many, ours: true, text: A spell. Three ranged attacks for 3 damage.}
      - {name: Drowse, spell: Drowse, on: many, ours: true, text: A spell. Up to three who lose a WIL roll sleep.}
      - {name: Leaden Limbs, spell: Leaden Limbs, ours: true, text: A spell. One who loses a WIL roll is held.}
  - name: Dragon
    skill: 12
    hd: 8
    armor: 10
    morale: 10
    damage: 12
    actions: 2
    powers:
      - name: Fire breath
        on: many
        daily: 3
        steps: [{save: DEX}, {damage: 8, kind: fire, half: true}]
        text: 8 fire damage, or half after a DEX save.
        ours: true
