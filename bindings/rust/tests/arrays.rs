use rill::{s, sys, Array, Border, Complex, DType, Generator, Index, Options, Result, Stream};

fn grid() -> Result<Array> {
    Array::try_from([[1.0f32, 2.0, 3.0], [4.0, 5.0, 6.0]])
}

fn status<T: std::fmt::Debug>(result: Result<T>) -> i32 {
    result.unwrap_err().status
}

#[test]
fn values_go_both_ways() -> Result<()> {
    let x = grid()?;
    assert_eq!((x.dtype(), x.shape()), (DType::Float32, vec![2, 3]));
    assert_eq!(x.t()?.to_vec::<i64>()?, [1, 4, 2, 5, 3, 6]);
    assert_eq!(x.to_string(), "[[1. 2. 3.]\n [4. 5. 6.]]");
    let turned = x.get(s![0, 1])? * Complex { re: 0.0, im: 1.0 };
    assert_eq!(turned.item::<Complex<f32>>()?, Complex { re: 0.0, im: 2.0 });
    // Whatever the bytes of a mask are, a Rust bool is 0 or 1.
    let loose = rill::view_as(&Array::try_from(&[0u8, 7][..])?, DType::Bool)?;
    assert_eq!(loose.to_vec::<bool>()?, [false, true]);
    Ok(())
}

#[test]
fn slices_are_views_and_masks_write() -> Result<()> {
    let x = grid()?;
    let mut column = x.get(s![.., -1])?;
    column *= 10;
    x.set(s![rill::less(&x, 3)?], 0)?;
    let backward = x.get(s![Index::Ellipsis, Index::Slice(None, None, -2)])?;
    assert_eq!((1 - -backward).to_vec::<f32>()?, [31.0, 1.0, 61.0, 5.0]);
    assert_eq!(status(x.get(s![usize::MAX])), sys::RILL_ERROR_INDEX);
    Ok(())
}

#[test]
fn operations_take_lists_constants_and_options() -> Result<()> {
    let x = grid()?;
    assert_eq!(rill::sum(&x, Some(&[1]), false)?.to_vec::<i32>()?, [6, 15]);
    assert_eq!(rill::sum(&x, Some(&[]), false)?.shape(), [2, 3]);
    assert_eq!(rill::clip(&x, None, Some(&2))?.get(s![1, 2])?.item(), Ok(2));
    let [_, places] = rill::top_k(&x, 1, -1, true)?;
    assert_eq!(places.to_vec::<i64>()?, [2, 2]);
    let long = rill::arange(0, 40, 1, DType::Default)?;
    assert_eq!(rill::unstack(&long, 0)?[39].item(), Ok(39));
    assert_eq!(rill::concat(&[&x, &x], 0)?.shape(), [4, 3]);
    let stream = Stream::new()?;
    let options = Options {
        stream: Some(&stream),
        dtype: Some(DType::Float64),
        out: None,
    };
    assert_eq!(options.sqrt(&x)?.dtype(), DType::Float64);
    let draw = || rill::random_permutation(&Generator::new(1)?, 9)?.to_vec::<i64>();
    assert_eq!(draw()?, draw()?);
    Ok(())
}

#[test]
fn errors_are_data() -> Result<()> {
    let x = grid()?;
    let error = x.get(s![5]).unwrap_err();
    let expected = (sys::RILL_KIND_INDEX_OUT_OF_RANGE, 5, 2);
    assert_eq!((error.kind, error.value, error.limit), expected);
    assert_eq!(status(Array::from_slice(&[1], &[2])), sys::RILL_ERROR_SHAPE);
    let vast = rill::broadcast_to(&x, &[1 << 57, 2, 3])?;
    assert_eq!(status(vast.to_vec::<f64>()), sys::RILL_ERROR_OUT_OF_MEMORY);
    // The C functions would read past the ends of these lists.
    let smooth = rill::uniform_filter(&x, None, &[3], None, Border::Wrap, None);
    assert_eq!(status(smooth), sys::RILL_ERROR_ARGUMENT);
    let rolled = rill::roll(&x, &[1], Some(&[0, 1]));
    assert_eq!(status(rolled), sys::RILL_ERROR_ARGUMENT);
    let counted = rill::histogram(&x, 2, Some(&[0.0]), None, false);
    assert_eq!(status(counted), sys::RILL_ERROR_ARGUMENT);
    Ok(())
}

#[test]
#[should_panic(expected = "rill_add")]
fn an_operator_panics() {
    let x = grid().unwrap();
    let _ = &x + x.t().unwrap();
}
