declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i32 @llvm.smax.i32(i32, i32)
declare <16 x i32> @llvm.smax.v16i32(<16 x i32>, <16 x i32>)
declare i64 @llvm.smin.i64(i64, i64)
declare <16 x i32> @llvm.masked.load.v16i32.p0(ptr, i32, <16 x i1>, <16 x i32>)
declare void @llvm.masked.store.v16i32.p0(<16 x i32>, ptr, i32, <16 x i1>)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v27 = alloca i1
  %v46 = alloca i64
  store i64 0, ptr %v46
  %v58 = alloca i64
  %v67 = alloca i64
  %v77 = alloca i64
  %v94 = alloca [88 x i8], align 64
  %v107 = alloca i64
  %v119 = alloca i32
  %v122 = alloca i64
  %v152 = alloca i1
  %v174 = alloca i32
  %v232 = alloca i64
  %v252 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = icmp eq i64 %v16, 22
  %v20 = and i1 true, %v19
  %v21 = icmp eq i64 %v18, 4
  %v22 = icmp slt i64 22, 2
  %v23 = or i1 %v21, %v22
  %v24 = icmp eq i64 22, 0
  %v25 = or i1 %v23, %v24
  %v26 = and i1 %v20, %v25
  store i1 %v26, ptr %v27
  %v28 = load i1, ptr %v27
  %v29 = xor i1 %v28, -1
  br i1 %v29, label %b30, label %b31, !prof !0
b30:
  ret i64 -1
b32:
  br label %b31
b31:
  %v33 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 4, i64 22)
  %v34 = extractvalue {i64, i1} %v33, 0
  %v35 = extractvalue {i64, i1} %v33, 1
  %v36 = xor i1 %v35, -1
  %v37 = icmp sge i64 22, 0
  %v38 = and i1 %v36, %v37
  %v39 = and i1 true, %v38
  %v40 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v34, i64 22)
  %v41 = extractvalue {i64, i1} %v40, 0
  %v42 = extractvalue {i64, i1} %v40, 1
  %v43 = xor i1 %v42, -1
  %v44 = and i1 %v43, %v37
  %v45 = and i1 %v39, %v44
  %v47 = select i1 %v45, i64 %v41, i64 -1
  %v48 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v46, i64 %v47, ptr null)
  %v49 = icmp eq i64 %v48, 0
  br i1 %v49, label %b50, label %b51, !prof !0
b50:
  %v52 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v52, label %b53, label %b54
b53:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b54
b54:
  store i64 -3, ptr %v0
  br label %b2
b55:
  br label %b51
b51:
  %v56 = inttoptr i64 %v48 to ptr
  %v57 = getelementptr i8, ptr %v56, i64 64
  store i64 0, ptr %v58
  br label %b59
b59:
  %v61 = load i64, ptr %v58
  %v62 = icmp sge i64 %v61, 7
  br i1 %v62, label %b60, label %b63
b63:
  %v64 = mul i64 %v61, 256
  %v65 = getelementptr i8, ptr %v57, i64 %v64
  store <64 x i32> splat (i32 0), ptr %v65, align 1
  %v66 = add nsw i64 %v61, 1
  store i64 %v66, ptr %v58
  br label %b59
b60:
  store i64 448, ptr %v67
  br label %b68
b68:
  %v70 = load i64, ptr %v67
  %v71 = icmp sge i64 %v70, 480
  br i1 %v71, label %b69, label %b72
b72:
  %v73 = mul i64 %v70, 4
  %v74 = getelementptr i8, ptr %v57, i64 %v73
  store <16 x i32> splat (i32 0), ptr %v74, align 1
  %v75 = add nsw i64 %v70, 16
  store i64 %v75, ptr %v67
  br label %b68
b69:
  %v76 = getelementptr i8, ptr %v57, i64 1872
  store <16 x i32> splat (i32 0), ptr %v76, align 1
  store i64 0, ptr %v77
  %v118 = getelementptr i8, ptr %v94, i64 24
  %v258 = trunc <16 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15> to <16 x i32>
  br label %b78
b78:
  %v80 = load i64, ptr %v77
  %v81 = icmp sge i64 %v80, 21
  br i1 %v81, label %b79, label %b82
b82:
  %v83 = load i64, ptr %v1
  %v84 = sub i64 %v83, 108
  store i64 %v84, ptr %v1
  %v85 = load i64, ptr %v1
  %v86 = icmp slt i64 %v85, 0
  br i1 %v86, label %b87, label %b88, !prof !0
b87:
  store i64 524288, ptr %v1
  %v89 = call i64 @thalweg_poll(i64 %a0)
  %v90 = icmp slt i64 %v89, 0
  br i1 %v90, label %b91, label %b92
b91:
  store i64 %v89, ptr %v0
  br label %b2
b93:
  br label %b92
b92:
  br label %b88
b88:
  %v95 = ashr i64 %v80, 4
  %v96 = mul i64 %v95, -16
  %v97 = add i64 %v96, 6
  %v98 = call i64 @llvm.smax.i64(i64 0, i64 %v97)
  %v99 = mul i64 %v98, -1
  %v100 = ashr i64 %v99, 4
  %v101 = mul i64 %v100, 16
  %v102 = sub i64 %v99, %v101
  %v103 = icmp sge i64 %v102, 10
  %v104 = zext i1 %v103 to i64
  %v105 = add i64 %v100, %v104
  %v106 = add i64 %v105, 1
  store i64 0, ptr %v107
  %v113 = mul i64 %v98, 4
  %v115 = getelementptr i8, ptr %v94, i64 %v113
  br label %b108
b108:
  %v110 = load i64, ptr %v107
  %v111 = icmp sge i64 %v110, %v106
  br i1 %v111, label %b109, label %b112
b112:
  %v114 = mul i64 %v110, 64
  %v116 = getelementptr i8, ptr %v115, i64 %v114
  store <16 x i32> splat (i32 -2147483648), ptr %v116, align 1
  %v117 = add nsw i64 %v110, 1
  store i64 %v117, ptr %v107
  br label %b108
b109:
  store <16 x i32> splat (i32 -2147483648), ptr %v118, align 1
  store i32 -2147483648, ptr %v119
  %v120 = mul i64 %v80, -1
  %v121 = add i64 %v120, 20
  store i64 %v121, ptr %v122
  %v141 = add i64 %v120, 21
  %v145 = mul i64 %v80, -88
  %v147 = getelementptr i8, ptr %v57, i64 %v145
  %v153 = add i64 %v80, -20
  %v158 = mul i64 %v80, -4
  %v159 = getelementptr i8, ptr %v6, i64 %v158
  %v160 = getelementptr i8, ptr %v159, i64 80
  br label %b123
b123:
  %v125 = load i64, ptr %v122
  %v126 = icmp sge i64 %v125, 22
  br i1 %v126, label %b124, label %b127
b127:
  %v128 = load i32, ptr %v119
  %v129 = load i64, ptr %v1
  %v130 = sub i64 %v129, 101
  store i64 %v130, ptr %v1
  %v131 = load i64, ptr %v1
  %v132 = icmp slt i64 %v131, 0
  br i1 %v132, label %b133, label %b134, !prof !0
b133:
  store i64 524288, ptr %v1
  %v135 = call i64 @thalweg_poll(i64 %a0)
  %v136 = icmp slt i64 %v135, 0
  br i1 %v136, label %b137, label %b138
b137:
  store i64 %v135, ptr %v0
  br label %b2
b139:
  br label %b138
b138:
  br label %b134
b134:
  %v142 = icmp sle i64 %v141, %v125
  br i1 %v142, label %b143, label %b144
b143:
  %v146 = mul i64 %v125, 4
  %v148 = getelementptr i8, ptr %v147, i64 %v146
  %v149 = getelementptr i8, ptr %v148, i64 1844
  %v150 = load i32, ptr %v149, align 1
  %v154 = add i64 %v153, %v125
  %v155 = icmp sgt i64 %v154, 1
  br i1 %v155, label %b156, label %b157
b156:
  %v161 = load i32, ptr %v160, align 1
  %v162 = getelementptr i8, ptr %v6, i64 %v146
  %v163 = load i32, ptr %v162, align 1
  %v164 = add i32 %v161, %v163
  %v165 = icmp eq i32 %v164, 3
  store i1 %v165, ptr %v152
  br label %b151
b166:
  br label %b157
b157:
  store i1 0, ptr %v152
  br label %b151
b151:
  %v167 = load i1, ptr %v152
  %v168 = add i32 %v150, 1
  %v169 = select i1 %v167, i32 %v168, i32 %v150
  %v170 = call i32 @llvm.smax.i32(i32 %v169, i32 %v128)
  %v171 = getelementptr i8, ptr %v148, i64 1760
  store i32 %v170, ptr %v171, align 1
  br label %b140
b172:
  br label %b144
b144:
  br label %b140
b140:
  %v175 = add i64 %v125, 1
  %v176 = icmp slt i64 %v175, 22
  br i1 %v176, label %b177, label %b178
b177:
  %v179 = mul i64 %v125, 4
  %v180 = getelementptr i8, ptr %v147, i64 %v179
  %v181 = getelementptr i8, ptr %v180, i64 1760
  %v182 = load i32, ptr %v181, align 1
  %v183 = mul i64 %v125, 92
  %v184 = getelementptr i8, ptr %v57, i64 %v183
  %v185 = getelementptr i8, ptr %v184, i64 92
  %v186 = load i32, ptr %v185, align 1
  %v187 = getelementptr i8, ptr %v94, i64 %v179
  %v188 = getelementptr i8, ptr %v187, i64 4
  %v189 = load i32, ptr %v188, align 1
  %v190 = add i32 %v182, %v186
  %v191 = call i32 @llvm.smax.i32(i32 -2147483648, i32 %v190)
  %v192 = call i32 @llvm.smax.i32(i32 %v189, i32 %v191)
  store i32 %v192, ptr %v174
  br label %b173
b193:
  br label %b178
b178:
  store i32 -2147483648, ptr %v174
  br label %b173
b173:
  %v194 = load i32, ptr %v174
  %v195 = mul i64 %v125, 4
  %v196 = getelementptr i8, ptr %v147, i64 %v195
  %v197 = getelementptr i8, ptr %v196, i64 1760
  %v198 = load i32, ptr %v197, align 1
  %v200 = mul i64 %v125, -1
  %v201 = ashr i64 %v200, 4
  %v202 = mul i64 %v201, 16
  %v203 = sub i64 %v200, %v202
  %v204 = icmp sge i64 %v203, 12
  %v205 = zext i1 %v204 to i64
  %v206 = add i64 %v201, %v205
  %v207 = mul i64 %v206, -16
  %v208 = add i64 %v207, -10
  %v209 = call i64 @llvm.smax.i64(i64 0, i64 %v208)
  %v210 = mul i64 %v209, -1
  %v211 = add i64 %v210, 22
  %v212 = icmp sle i64 16, %v211
  br i1 %v212, label %b213, label %b214
b213:
  %v215 = mul i64 %v125, 88
  %v216 = getelementptr i8, ptr %v57, i64 %v215
  %v217 = getelementptr i8, ptr %v216, i64 112
  %v218 = load <16 x i32>, ptr %v217, align 1
  %v219 = load <16 x i32>, ptr %v118, align 1
  %v220 = insertelement <1 x i32> poison, i32 %v198, i32 0
  %v221 = shufflevector <1 x i32> %v220, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v222 = add <16 x i32> %v221, %v218
  %v223 = call <16 x i32> @llvm.smax.v16i32(<16 x i32> splat (i32 -2147483648), <16 x i32> %v222)
  %v224 = call <16 x i32> @llvm.smax.v16i32(<16 x i32> %v219, <16 x i32> %v223)
  %v225 = ashr i64 %v210, 4
  %v226 = mul i64 %v225, 16
  %v227 = sub i64 %v210, %v226
  %v228 = icmp sge i64 %v227, 10
  %v229 = zext i1 %v228 to i64
  %v230 = add i64 %v225, %v229
  %v231 = add i64 %v230, 1
  store i64 0, ptr %v232
  %v238 = mul i64 %v209, 4
  %v240 = getelementptr i8, ptr %v216, i64 %v238
  %v244 = getelementptr i8, ptr %v94, i64 %v238
  br label %b233
b233:
  %v235 = load i64, ptr %v232
  %v236 = icmp sge i64 %v235, %v231
  br i1 %v236, label %b234, label %b237
b237:
  %v239 = mul i64 %v235, 64
  %v241 = getelementptr i8, ptr %v240, i64 %v239
  %v242 = getelementptr i8, ptr %v241, i64 88
  %v243 = load <16 x i32>, ptr %v242, align 1
  %v245 = getelementptr i8, ptr %v244, i64 %v239
  %v246 = load <16 x i32>, ptr %v245, align 1
  %v247 = add <16 x i32> %v221, %v243
  %v248 = call <16 x i32> @llvm.smax.v16i32(<16 x i32> splat (i32 -2147483648), <16 x i32> %v247)
  %v249 = call <16 x i32> @llvm.smax.v16i32(<16 x i32> %v246, <16 x i32> %v248)
  store <16 x i32> %v249, ptr %v245, align 1
  %v250 = add nsw i64 %v235, 1
  store i64 %v250, ptr %v232
  br label %b233
b234:
  store <16 x i32> %v224, ptr %v118, align 1
  br label %b199
b251:
  br label %b214
b214:
  store i64 %v209, ptr %v252
  %v266 = mul i64 %v125, 88
  %v268 = getelementptr i8, ptr %v57, i64 %v266
  %v274 = insertelement <1 x i32> poison, i32 %v198, i32 0
  %v275 = shufflevector <1 x i32> %v274, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b253
b253:
  %v255 = load i64, ptr %v252
  %v256 = icmp sge i64 %v255, 22
  br i1 %v256, label %b254, label %b257
b257:
  %v259 = mul i64 %v255, -1
  %v260 = add i64 %v259, 22
  %v261 = call i64 @llvm.smin.i64(i64 16, i64 %v260)
  %v262 = trunc i64 %v261 to i32
  %v263 = insertelement <1 x i32> poison, i32 %v262, i32 0
  %v264 = shufflevector <1 x i32> %v263, <1 x i32> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v265 = icmp slt <16 x i32> %v258, %v264
  %v267 = mul i64 %v255, 4
  %v269 = getelementptr i8, ptr %v268, i64 %v267
  %v270 = getelementptr i8, ptr %v269, i64 88
  %v271 = call <16 x i32> @llvm.masked.load.v16i32.p0(ptr %v270, i32 1, <16 x i1> %v265, <16 x i32> zeroinitializer)
  %v272 = getelementptr i8, ptr %v94, i64 %v267
  %v273 = call <16 x i32> @llvm.masked.load.v16i32.p0(ptr %v272, i32 1, <16 x i1> %v265, <16 x i32> zeroinitializer)
  %v276 = add <16 x i32> %v275, %v271
  %v277 = call <16 x i32> @llvm.smax.v16i32(<16 x i32> splat (i32 -2147483648), <16 x i32> %v276)
  %v278 = call <16 x i32> @llvm.smax.v16i32(<16 x i32> %v273, <16 x i32> %v277)
  call void @llvm.masked.store.v16i32.p0(<16 x i32> %v278, ptr %v272, i32 1, <16 x i1> %v265)
  %v279 = add nsw i64 %v255, 16
  store i64 %v279, ptr %v252
  br label %b253
b254:
  br label %b199
b199:
  store i32 %v194, ptr %v119
  %v280 = add nsw i64 %v125, 1
  store i64 %v280, ptr %v122
  br label %b123
b124:
  %v281 = load i32, ptr %v119
  %v282 = add nsw i64 %v80, 1
  store i64 %v282, ptr %v77
  br label %b78
b79:
  call void @thalweg_retain(i64 %v48)
  %v283 = getelementptr i8, ptr %v3, i64 112
  store i64 %v48, ptr %v283
  %v284 = getelementptr i8, ptr %v3, i64 120
  store ptr %v57, ptr %v284
  %v285 = getelementptr i8, ptr %v3, i64 128
  store i64 22, ptr %v285
  %v286 = getelementptr i8, ptr %v3, i64 136
  store i64 22, ptr %v286
  %v287 = getelementptr i8, ptr %v3, i64 144
  store i64 88, ptr %v287
  %v288 = getelementptr i8, ptr %v3, i64 152
  store i64 4, ptr %v288
  store i64 0, ptr %v0
  br label %b2
b289:
  br label %b2
b2:
  %v290 = load i64, ptr %v46
  %v291 = icmp ne i64 %v290, 0
  br i1 %v291, label %b292, label %b293
b292:
  call void @thalweg_release(i64 %v290)
  br label %b293
b293:
  %v294 = load i64, ptr %v0
  ret i64 %v294
b295:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
