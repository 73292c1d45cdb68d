#include "bench/faults/offer.hpp"

#include "bench/faults/native.hpp"

namespace seamfuzz::planted {

template <class T>
void Offer<T>::orient(Turn (*f)(P, P, P)) {
  kernel_.orient([f](auto a, auto b, auto c) { return f(widen(a), widen(b), widen(c)); })
      .left_is_positive()
      .ties_are_collinear();
}

template <class T>
void Offer<T>::segments(Contact (*f)(P, P, P, P)) {
  kernel_.segments(
      [f](auto a, auto b, auto c, auto d) { return f(widen(a), widen(b), widen(c), widen(d)); });
}

template <class T>
void Offer<T>::intercept(Hit (*f)(P, P, P, P)) {
  kernel_
      .intercept([f](auto from, auto to, auto a, auto b) {
        return f(widen(from), widen(to), widen(a), widen(b));
      })
      .boundary(Boundary::closed);
}

template <class T>
void Offer<T>::point_in_triangle(Location (*f)(P, P, P, P)) {
  kernel_.point_in_triangle(
      [f](auto p, auto a, auto b, auto c) { return f(widen(p), widen(a), widen(b), widen(c)); });
}

template <class T>
void Offer<T>::point_in_polygon(Location (*f)(P, Ring)) {
  kernel_.point_in_polygon([f](auto p, auto ring) { return f(widen(p), widen(ring)); })
      .even_odd_fill();
}

template <class T>
void Offer<T>::area(double (*f)(Ring)) {
  kernel_.area([f](auto ring) { return f(widen(ring)); }).left_is_positive().plain_area();
}

template <class T>
void Offer<T>::hull(Corners (*f)(Ring)) {
  kernel_.hull([f](auto points) { return narrow<T>(f(widen(points))); })
      .counter_clockwise_hull()
      .drops_collinear()
      .first_once();
}

template class Offer<float>;
template class Offer<double>;
template class Offer<std::int32_t>;
template class Offer<std::int64_t>;
template class Offer<Q16>;

}  // namespace seamfuzz::planted
