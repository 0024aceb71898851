//! `jrandom`, which Python's `JavaRandom` extends with its streams.

use std::panic::{self, AssertUnwindSafe};

use guarini_answers::Error;
use jrandom::State;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::error::{bad_input, panic_message, raise};

#[pyclass(subclass, module = "guarini._native")]
#[derive(Debug)]
pub(crate) struct Random(jrandom::Random);

/// An argument that is bad input, not an overflow, if it does not fit its Java type.
struct Fitting<T>(T);

impl<'a, 'py, T: FromPyObject<'a, 'py>> FromPyObject<'a, 'py> for Fitting<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        let fitting = T::extract(value).map(Self).map_err(Into::into);
        fitting.map_err(|error: PyErr| {
            if error.is_instance_of::<PyOverflowError>(value.py()) {
                bad_input(format!("{} is out of range", *value))
            } else {
                error
            }
        })
    }
}

/// jrandom panics where Java throws, with Java's message and before it draws.
fn checked<T>(draw: impl FnOnce() -> T) -> PyResult<T> {
    panic::catch_unwind(AssertUnwindSafe(draw)).map_err(|panic| bad_input(panic_message(&*panic)))
}

/// Methods that are jrandom's own, each with the Java that it stands for.
macro_rules! methods {
    ($($java:literal $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)* { $($others:tt)* }) => {
        #[pymethods]
        impl Random {
            $(
                #[doc = $java]
                fn $name(&mut self, $($argument: Fitting<$type>),*) -> PyResult<$result> {
                    checked(|| self.0.$name($($argument.0),*))
                }
            )*
            $($others)*
        }
    };
}

methods! {
    "``setSeed(seed)``" set_seed(seed: i64) -> ();
    "The protected ``next(bits)``" next_bits(bits: u32) -> i32;
    "``nextBoolean()``" next_boolean() -> bool;
    "``nextInt()``" next_int() -> i32;
    "``nextInt(bound)``" next_int_below(bound: i32) -> i32;
    "``nextInt(origin, bound)``" next_int_between(origin: i32, bound: i32) -> i32;
    "``nextLong()``" next_long() -> i64;
    "``nextLong(bound)``" next_long_below(bound: i64) -> i64;
    "``nextLong(origin, bound)``" next_long_between(origin: i64, bound: i64) -> i64;
    "``nextFloat()``" next_float() -> f32;
    "``nextFloat(bound)``" next_float_below(bound: f32) -> f32;
    "``nextFloat(origin, bound)``" next_float_between(origin: f32, bound: f32) -> f32;
    "``nextDouble()``" next_double() -> f64;
    "``nextDouble(bound)``" next_double_below(bound: f64) -> f64;
    "``nextDouble(origin, bound)``" next_double_between(origin: f64, bound: f64) -> f64;
    "``nextGaussian()``" next_gaussian() -> f64;
    "``nextGaussian(mean, stddev)``" next_gaussian_with(mean: f64, stddev: f64) -> f64;
    "``nextExponential()``" next_exponential() -> f64;
    "Skip ``steps`` steps, or undo them if it is negative." jump(steps: i64) -> ();
    {
        #[new]
        fn new(seed: Fitting<i64>) -> Self {
            Self(jrandom::Random::new(seed.0))
        }

        /// ``nextBytes`` of an array of this length. Java prints the bytes as signed.
        fn next_bytes<'py>(&mut self, py: Python<'py>, length: Fitting<i32>) -> PyResult<Bound<'py, PyBytes>> {
            let length = usize::try_from(length.0).map_err(|_| bad_input("length must not be negative"))?;
            PyBytes::new_with(py, length, |bytes| {
                self.0.next_bytes(bytes);
                Ok(())
            })
        }

        /// All that decides the draws to come: 48 bits, and any Gaussian that is cached.
        fn state(&self) -> (u64, Option<f64>) {
            (self.0.state().bits(), self.0.state().cached_gaussian())
        }

        fn __setstate__(&mut self, state: (Fitting<u64>, Option<f64>)) {
            self.0 = jrandom::Random::from_state(State::new(state.0.0).with_cached_gaussian(state.1));
        }

        fn _permutation(&mut self, length: Fitting<i32>) -> PyResult<Vec<i32>> {
            let mut order = Vec::new();
            let room = order.try_reserve_exact(length.0.unsigned_abs() as usize);
            room.map_err(|cause| raise(Error::limit(cause)))?;
            order.extend(0..length.0);
            self.0.shuffle(&mut order);
            Ok(order)
        }

        #[staticmethod]
        fn _after_ints(first: Fitting<i32>, second: Fitting<i32>) -> Option<Self> {
            jrandom::Random::recover_from_ints(first.0, second.0).map(Self)
        }

        #[staticmethod]
        fn _after_long(value: Fitting<i64>) -> Option<Self> {
            jrandom::Random::recover_from_long(value.0).map(Self)
        }

        #[staticmethod]
        fn _after_double(value: f64) -> Option<Self> {
            jrandom::Random::recover_from_double(value).map(Self)
        }
    }
}
