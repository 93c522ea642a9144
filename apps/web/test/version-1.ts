// Work and a link as the first release wrote them. Every release must open these: never change them.

export const STORED_V1 =
  '{"version":1,"ruleset":"pebbles","scene":{"version":1,"title":"Kept","figures":[{"id":"A","at":[0,0]},{"id":"X","at":[4,0],"state":{"outcome":"down"}}],"state":{"ruleset":"pebbles","round":1,"thrown":1},"throw":{"by":"A","at":"X"}},"last":{"scene":{"title":"Kept","figures":[{"id":"A","at":[0,0]},{"id":"X","at":[4,0]}],"throw":{"by":"A","at":"X"}},"seed":"abc","dice":[6],"wait":true},"start":[{"id":"A","at":[0,0],"posture":"standing"},{"id":"X","at":[4,0],"posture":"standing"}],"showsResult":true,"hasPicture":false}';

export const LINK_V1 =
  "#table=eJytkMFuAjEMRP9lzj4sEurBt977AUirPWQ3hkZsExQ7oGqVf0ehFIEEPfVm2TP2Gy84StaQInhFyGUWFQPjIOM4i4Kgk0QBLw9CCzYLGB8h7sWDsA27kkXB_YLgwXgHwRm476gbKl27m9_umrqBoObssjsVm9JX2-jTKaLW--EzqpxK9D8on7lZeFWvdbOM33cI2KBWwuzU2uwW6F9CNNI_z6pIM7lxAsGHScD920A4uWBgy0XqJWu2F3cJh6RWckNVc9GHuMOrjz6TDvUMLe6WIQ";
