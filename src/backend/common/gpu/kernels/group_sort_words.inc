// The words that group_sort.cpp's network compares. Needs WORD_BYTES.
#define TILE (16 * GROUP)
#if WORD_BYTES == 16
typedef struct { u64 key, position; } Word;
RILL_FUNCTION bool precedes(Word a, Word b) {
  return a.key < b.key || (a.key == b.key && (u32)a.position < (u32)b.position);
}
RILL_FUNCTION Word complement_if(Word word, u32 bit) {
  word.key ^= (u64)0 - bit;
  word.position ^= (u64)0 - bit;
  return word;
}
RILL_FUNCTION Word encode(Bits key, u32 position, Order o) {
  Word word = {order(key, o), position};
  return word;
}
RILL_FUNCTION Word padding() {
  Word word = {~(u64)0, ~(u64)0};
  return word;
}
#define position_of(word) ((u32)(word).position)
#else
#if WORD_BYTES == 8
typedef u64 Word;
#else
typedef u32 Word;
#endif
#define precedes(a, b) ((a) < (b))
#define complement_if(word, bit) ((word) ^ ((Word)0 - (bit)))
#define padding() (~(Word)0)
#if WORD_BYTES > KEY_BYTES
#define encode(key, position, o) ((Word)order(key, o) << 16 | (position))
#define position_of(word) ((u32)(word) & 0xffff)
#endif
#endif

#if WORD_BYTES == KEY_BYTES
// Only zeros and NaNs are equal with different bits. All NaNs have one place in the order, which
// frees enough values to give each zero and each NaN a word of its own.
RILL_FUNCTION Word encode(Bits key, u32 position, Order o) {
  const Word word = order(key, o), zero = order(0, o), nan = ~(Word)o.reversal;
  const Word spread = word + (word > zero ? TILE : word == zero ? position : 0);
  const Word unique = word == nan ? (nan & ~(Word)(TILE - 1)) + position : spread;
  return o.float_sign != 0 ? unique : word;
}
RILL_FUNCTION Key decode(Word word, RILL_GLOBAL const Key* row, Order o) {
  const Word zero = order(0, o), nan = ~(Word)o.reversal;
  const Word gap = o.float_sign != 0 ? TILE : 0;
  const Word ordered = (word > zero ? word - gap : word) ^ (Word)o.reversal;
  Key key = (~ordered & (Word)o.float_sign) ? (Word)0 - ordered : ordered ^ (Word)o.sign;
  const Word position = word - zero < gap ? word - zero : word ^ (nan & ~(Word)(TILE - 1));
  if (position < gap) key = row[position];
  return key;
}
#else
#define decode(word, row, o) (row)[position_of(word)]
#endif
