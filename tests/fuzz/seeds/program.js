/*
 * XXXXX
 * X@*.X
 * XXXXX
 */
const yards = [{name: "One", map: [[1, 1, 1, 1, 1], [1, 4, 3, 2, 1], [1, 1, 1, 1, 1]]},
  ["XXXXXX",
   "X.* @X",
   "XXXXXX"]];
