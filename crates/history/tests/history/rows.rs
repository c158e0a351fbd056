use history::{RowHeights, RowsInView};

#[test]
fn only_the_rows_in_view_are_drawn_and_the_rest_keep_their_room() {
    let mut heights = RowHeights::default();
    heights.set(0, &[50.0, 150.0, 50.0]);
    assert_eq!(heights.in_view(10, -100.0..500.0), RowsInView { rows: 0..8, above: 0.0, below: 100.0 });
    let middle = RowsInView { rows: 49_992..50_016, above: 2_499_700.0, below: 2_499_200.0 };
    assert_eq!(heights.in_view(100_000, 2_500_010.0..2_500_510.0), middle);
}

#[test]
fn a_list_that_has_shrunk_has_no_rows_past_its_end() {
    let heights = RowHeights::default();
    assert_eq!([0, 3].map(|total| heights.in_view(total, 9000.0..9900.0).rows), [0..0, 3..3]);
}
