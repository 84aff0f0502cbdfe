/// Rows under a heading, each column as wide as its widest cell. The first `left` are set left.
pub(crate) fn table<const N: usize>(
    heading: [&str; N],
    left: usize,
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows: Vec<_> = [heading.map(String::from)].into_iter().chain(rows).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let cell = |(column, text): (usize, &String)| match width(column) {
        width if column < left => format!("{text:<width$}"),
        width => format!("{text:>width$}"),
    };
    rows.iter()
        .map(|row| {
            row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().to_owned()
                + "\n"
        })
        .collect()
}
