// What every sorting kernel starts with. Needs KEY_BYTES.
#if KEY_BYTES == 1
typedef u8 Key;
#elif KEY_BYTES == 2
typedef u16 Key;
#elif KEY_BYTES == 4
typedef u32 Key;
#else
typedef u64 Key;
#endif
#if KEY_BYTES == 8
typedef u64 Bits;
#else
typedef u32 Bits;
#endif
#define KEY_MASK ((Bits)(Key) ~(Bits)0)

typedef struct { u64 float_sign, sign, infinity, reversal; } Order;

// Unsigned, and in the order wanted. Negating a negative float's bits also puts -0 on +0.
RILL_FUNCTION Bits order(Bits key, Order o) {
  Bits ordered = (key & (Bits)o.float_sign) ? ((Bits)0 - key) & KEY_MASK : key ^ (Bits)o.sign;
  if ((key & (KEY_MASK >> 1)) > (Bits)o.infinity) ordered = KEY_MASK;
  return ordered ^ (Bits)o.reversal;
}
