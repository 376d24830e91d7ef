fn main() {
  let game: Vec<(u8, u8)> = vec![
    (6, 6), // lead
    (6, 5), (12, 0),
  ];
}
