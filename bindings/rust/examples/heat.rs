//! Heat spreads over a plate, on each backend that works here, and plain loops check the result.
//!
//! cargo run --example heat

use rill::{s, sys, Array, Result};

const ROWS: usize = 24;
const COLUMNS: usize = 40;
const STEPS: usize = 50;
const RATE: f64 = 0.2;

/// A warm patch, off the middle, and a hot upper edge.
fn start() -> Vec<f64> {
    let heat = |place| match (place / COLUMNS, place % COLUMNS) {
        (0, _) => 2.0,
        (5..12, 8..20) => 1.0,
        _ => 0.0,
    };
    (0..ROWS * COLUMNS).map(heat).collect()
}

fn with_rill() -> Result<Vec<f64>> {
    let u = Array::from_slice(&start(), &[ROWS as i64, COLUMNS as i64])?;
    let mut inner = u.get(s![1..-1, 1..-1])?;
    let (above, below) = (u.get(s![..-2, 1..-1])?, u.get(s![2.., 1..-1])?);
    let (left, right) = (u.get(s![1..-1, ..-2])?, u.get(s![1..-1, 2..])?);
    for _ in 0..STEPS {
        inner += RATE * (&above + &below + &left + &right - 4.0 * &inner);
    }
    u.to_vec()
}

fn with_loops() -> Vec<f64> {
    let mut u = start();
    for _ in 0..STEPS {
        let old = u.clone();
        for i in (1..ROWS - 1).flat_map(|row| row * COLUMNS + 1..(row + 1) * COLUMNS - 1) {
            let around = old[i - COLUMNS] + old[i + COLUMNS] + old[i - 1] + old[i + 1];
            u[i] += RATE * (around - 4.0 * old[i]);
        }
    }
    u
}

fn main() -> Result<()> {
    let expected = with_loops();
    for backend in ["cuda", "opencl", "cpu"] {
        match rill::set_backend(backend) {
            Err(error) if error.status == sys::RILL_ERROR_UNAVAILABLE => {
                println!("{backend}: unavailable");
                continue;
            }
            outcome => outcome?,
        }
        let u = with_rill()?;
        assert!(u.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-12));
        println!("{backend}: total heat {:.6}", u.iter().sum::<f64>());
    }
    Ok(())
}
