monsters:
  - name: Hedge Witch
    powers: [{name: Hex, spell: Nonesuch}]
    hd: 1
