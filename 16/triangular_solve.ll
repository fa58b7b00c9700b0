declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare i64 @llvm.smax.i64(i64, i64)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v59 = alloca i1
  %v72 = alloca i64
  store i64 0, ptr %v72
  %v84 = alloca i64
  %v93 = alloca i64
  %v103 = alloca i64
  %v123 = alloca double
  %v130 = alloca i64
  %v164 = alloca <8 x double>
  %v165 = alloca <8 x double>
  %v166 = alloca <8 x double>
  %v167 = alloca <8 x double>
  %v170 = alloca i64
  %v204 = alloca <8 x double>
  %v205 = alloca <8 x double>
  %v206 = alloca <8 x double>
  %v207 = alloca <8 x double>
  %v210 = alloca i64
  %v231 = alloca <8 x double>
  %v232 = alloca <8 x double>
  %v233 = alloca <8 x double>
  %v234 = alloca <8 x double>
  %v235 = alloca i64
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
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 120
  %v24 = load i64, ptr %v23
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v3, i64 112
  %v27 = load i64, ptr %v26
  %v28 = add i64 %a0, 112
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v29, i64 16
  %v31 = load i64, ptr %v30
  %v32 = getelementptr i8, ptr %v29, i64 24
  %v33 = load i64, ptr %v32
  %v34 = inttoptr i64 %v31 to ptr
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = icmp eq i64 %v16, 300
  %v39 = and i1 true, %v38
  %v40 = icmp eq i64 %v18, 2400
  %v41 = icmp slt i64 300, 2
  %v42 = or i1 %v40, %v41
  %v43 = icmp eq i64 90000, 0
  %v44 = or i1 %v42, %v43
  %v45 = and i1 %v39, %v44
  %v46 = icmp eq i64 %v20, 300
  %v47 = and i1 %v45, %v46
  %v48 = icmp eq i64 %v22, 8
  %v49 = or i1 %v48, %v41
  %v50 = or i1 %v49, %v43
  %v51 = and i1 %v47, %v50
  %v52 = icmp eq i64 %v35, 300
  %v53 = and i1 %v51, %v52
  %v54 = icmp eq i64 %v37, 8
  %v55 = or i1 %v54, %v41
  %v56 = icmp eq i64 300, 0
  %v57 = or i1 %v55, %v56
  %v58 = and i1 %v53, %v57
  store i1 %v58, ptr %v59
  %v60 = load i1, ptr %v59
  %v61 = xor i1 %v60, -1
  br i1 %v61, label %b62, label %b63, !prof !0
b62:
  ret i64 -1
b64:
  br label %b63
b63:
  %v65 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 300)
  %v66 = extractvalue {i64, i1} %v65, 0
  %v67 = extractvalue {i64, i1} %v65, 1
  %v68 = xor i1 %v67, -1
  %v69 = icmp sge i64 300, 0
  %v70 = and i1 %v68, %v69
  %v71 = and i1 true, %v70
  %v73 = select i1 %v71, i64 %v66, i64 -1
  %v74 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v72, i64 %v73, ptr null)
  %v75 = icmp eq i64 %v74, 0
  br i1 %v75, label %b76, label %b77, !prof !0
b76:
  %v78 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v78, label %b79, label %b80
b79:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b80
b80:
  store i64 -3, ptr %v0
  br label %b2
b81:
  br label %b77
b77:
  %v82 = inttoptr i64 %v74 to ptr
  %v83 = getelementptr i8, ptr %v82, i64 64
  store i64 0, ptr %v84
  br label %b85
b85:
  %v87 = load i64, ptr %v84
  %v88 = icmp sge i64 %v87, 9
  br i1 %v88, label %b86, label %b89
b89:
  %v90 = mul i64 %v87, 256
  %v91 = getelementptr i8, ptr %v83, i64 %v90
  store <32 x double> splat (double 0x0000000000000000), ptr %v91, align 1
  %v92 = add nsw i64 %v87, 1
  store i64 %v92, ptr %v84
  br label %b85
b86:
  store i64 288, ptr %v93
  br label %b94
b94:
  %v96 = load i64, ptr %v93
  %v97 = icmp sge i64 %v96, 296
  br i1 %v97, label %b95, label %b98
b98:
  %v99 = mul i64 %v96, 8
  %v100 = getelementptr i8, ptr %v83, i64 %v99
  store <8 x double> splat (double 0x0000000000000000), ptr %v100, align 1
  %v101 = add nsw i64 %v96, 8
  store i64 %v101, ptr %v93
  br label %b94
b95:
  %v102 = getelementptr i8, ptr %v83, i64 2336
  store <8 x double> splat (double 0x0000000000000000), ptr %v102, align 1
  store i64 0, ptr %v103
  %v245 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b104
b104:
  %v106 = load i64, ptr %v103
  %v107 = icmp sge i64 %v106, 300
  br i1 %v107, label %b105, label %b108
b108:
  %v109 = load i64, ptr %v1
  %v110 = sub i64 %v109, 15
  store i64 %v110, ptr %v1
  %v111 = load i64, ptr %v1
  %v112 = icmp slt i64 %v111, 0
  br i1 %v112, label %b113, label %b114, !prof !0
b113:
  store i64 524288, ptr %v1
  %v115 = call i64 @thalweg_poll(i64 %a0)
  %v116 = icmp slt i64 %v115, 0
  br i1 %v116, label %b117, label %b118
b117:
  store i64 %v115, ptr %v0
  br label %b2
b119:
  br label %b118
b118:
  br label %b114
b114:
  %v120 = mul i64 %v106, 8
  %v121 = getelementptr i8, ptr %v25, i64 %v120
  %v122 = load double, ptr %v121, align 1
  store double 0x0000000000000000, ptr %v123
  %v124 = ashr i64 %v106, 9
  %v125 = mul i64 %v124, 512
  %v126 = sub i64 %v106, %v125
  %v127 = icmp sge i64 %v126, 1
  %v128 = zext i1 %v127 to i64
  %v129 = add i64 %v124, %v128
  store i64 0, ptr %v130
  %v149 = ashr i64 %v106, 5
  %v150 = mul i64 %v149, 28
  %v169 = mul i64 %v149, 32
  %v180 = mul i64 %v106, 2400
  %v182 = getelementptr i8, ptr %v6, i64 %v180
  %v208 = ashr i64 %v106, 3
  %v209 = mul i64 %v208, 8
  br label %b131
b131:
  %v133 = load i64, ptr %v130
  %v134 = icmp sge i64 %v133, %v129
  br i1 %v134, label %b132, label %b135
b135:
  %v136 = load double, ptr %v123
  %v137 = load i64, ptr %v1
  %v138 = sub i64 %v137, 59
  store i64 %v138, ptr %v1
  %v139 = load i64, ptr %v1
  %v140 = icmp slt i64 %v139, 0
  br i1 %v140, label %b141, label %b142, !prof !0
b141:
  store i64 524288, ptr %v1
  %v143 = call i64 @thalweg_poll(i64 %a0)
  %v144 = icmp slt i64 %v143, 0
  br i1 %v144, label %b145, label %b146
b145:
  store i64 %v143, ptr %v0
  br label %b2
b147:
  br label %b146
b146:
  br label %b142
b142:
  %v148 = load i64, ptr %v1
  %v151 = mul i64 %v133, -448
  %v152 = add i64 %v150, %v151
  %v153 = call i64 @llvm.smax.i64(i64 0, i64 %v152)
  %v154 = sub i64 %v148, %v153
  store i64 %v154, ptr %v1
  %v155 = load i64, ptr %v1
  %v156 = icmp slt i64 %v155, 0
  br i1 %v156, label %b157, label %b158, !prof !0
b157:
  store i64 524288, ptr %v1
  %v159 = call i64 @thalweg_poll(i64 %a0)
  %v160 = icmp slt i64 %v159, 0
  br i1 %v160, label %b161, label %b162
b161:
  store i64 %v159, ptr %v0
  br label %b2
b163:
  br label %b162
b162:
  br label %b158
b158:
  store <8 x double> splat (double 0x0000000000000000), ptr %v164
  store <8 x double> splat (double 0x0000000000000000), ptr %v165
  store <8 x double> splat (double 0x0000000000000000), ptr %v166
  store <8 x double> splat (double 0x0000000000000000), ptr %v167
  %v168 = mul i64 %v133, 512
  store i64 %v168, ptr %v170
  br label %b171
b171:
  %v173 = load i64, ptr %v170
  %v174 = icmp sge i64 %v173, %v169
  br i1 %v174, label %b172, label %b175
b175:
  %v176 = load <8 x double>, ptr %v164
  %v177 = load <8 x double>, ptr %v165
  %v178 = load <8 x double>, ptr %v166
  %v179 = load <8 x double>, ptr %v167
  %v181 = mul i64 %v173, 8
  %v183 = getelementptr i8, ptr %v182, i64 %v181
  %v184 = load <32 x double>, ptr %v183, align 1
  %v185 = getelementptr i8, ptr %v83, i64 %v181
  %v186 = load <32 x double>, ptr %v185, align 1
  %v187 = shufflevector <32 x double> %v184, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v188 = shufflevector <32 x double> %v186, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v189 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v187, <8 x double> %v188, <8 x double> %v176)
  store <8 x double> %v189, ptr %v164
  %v190 = shufflevector <32 x double> %v184, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v191 = shufflevector <32 x double> %v186, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v192 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v190, <8 x double> %v191, <8 x double> %v177)
  store <8 x double> %v192, ptr %v165
  %v193 = shufflevector <32 x double> %v184, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v194 = shufflevector <32 x double> %v186, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v195 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v193, <8 x double> %v194, <8 x double> %v178)
  store <8 x double> %v195, ptr %v166
  %v196 = shufflevector <32 x double> %v184, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v197 = shufflevector <32 x double> %v186, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v198 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v196, <8 x double> %v197, <8 x double> %v179)
  store <8 x double> %v198, ptr %v167
  %v199 = add nsw i64 %v173, 32
  store i64 %v199, ptr %v170
  br label %b171
b172:
  %v200 = load <8 x double>, ptr %v164
  %v201 = load <8 x double>, ptr %v165
  %v202 = load <8 x double>, ptr %v166
  %v203 = load <8 x double>, ptr %v167
  store <8 x double> %v200, ptr %v204
  store <8 x double> %v201, ptr %v205
  store <8 x double> %v202, ptr %v206
  store <8 x double> %v203, ptr %v207
  store i64 %v169, ptr %v210
  br label %b211
b211:
  %v213 = load i64, ptr %v210
  %v214 = icmp sge i64 %v213, %v209
  br i1 %v214, label %b212, label %b215
b215:
  %v216 = load <8 x double>, ptr %v204
  %v217 = load <8 x double>, ptr %v205
  %v218 = load <8 x double>, ptr %v206
  %v219 = load <8 x double>, ptr %v207
  %v220 = mul i64 %v213, 8
  %v221 = getelementptr i8, ptr %v182, i64 %v220
  %v222 = load <8 x double>, ptr %v221, align 1
  %v223 = getelementptr i8, ptr %v83, i64 %v220
  %v224 = load <8 x double>, ptr %v223, align 1
  store <8 x double> %v217, ptr %v204
  store <8 x double> %v218, ptr %v205
  store <8 x double> %v219, ptr %v206
  %v225 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v222, <8 x double> %v224, <8 x double> %v216)
  store <8 x double> %v225, ptr %v207
  %v226 = add nsw i64 %v213, 8
  store i64 %v226, ptr %v210
  br label %b211
b212:
  %v227 = load <8 x double>, ptr %v204
  %v228 = load <8 x double>, ptr %v205
  %v229 = load <8 x double>, ptr %v206
  %v230 = load <8 x double>, ptr %v207
  store <8 x double> %v227, ptr %v231
  store <8 x double> %v228, ptr %v232
  store <8 x double> %v229, ptr %v233
  store <8 x double> %v230, ptr %v234
  store i64 %v209, ptr %v235
  br label %b236
b236:
  %v238 = load i64, ptr %v235
  %v239 = icmp sge i64 %v238, %v106
  br i1 %v239, label %b237, label %b240
b240:
  %v241 = load <8 x double>, ptr %v231
  %v242 = load <8 x double>, ptr %v232
  %v243 = load <8 x double>, ptr %v233
  %v244 = load <8 x double>, ptr %v234
  %v246 = mul i64 %v238, -1
  %v247 = add i64 %v106, %v246
  %v248 = call i64 @llvm.smin.i64(i64 8, i64 %v247)
  %v249 = trunc i64 %v248 to i32
  %v250 = insertelement <1 x i32> poison, i32 %v249, i32 0
  %v251 = shufflevector <1 x i32> %v250, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v252 = icmp slt <8 x i32> %v245, %v251
  %v253 = mul i64 %v238, 8
  %v254 = getelementptr i8, ptr %v182, i64 %v253
  %v255 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v254, i32 1, <8 x i1> %v252, <8 x double> zeroinitializer)
  %v256 = getelementptr i8, ptr %v83, i64 %v253
  %v257 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v256, i32 1, <8 x i1> %v252, <8 x double> zeroinitializer)
  store <8 x double> %v242, ptr %v231
  store <8 x double> %v243, ptr %v232
  store <8 x double> %v244, ptr %v233
  %v258 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v255, <8 x double> %v257, <8 x double> %v241)
  %v259 = select <8 x i1> %v252, <8 x double> %v258, <8 x double> %v241
  store <8 x double> %v259, ptr %v234
  %v260 = add nsw i64 %v238, 8
  store i64 %v260, ptr %v235
  br label %b236
b237:
  %v261 = load <8 x double>, ptr %v231
  %v262 = load <8 x double>, ptr %v232
  %v263 = load <8 x double>, ptr %v233
  %v264 = load <8 x double>, ptr %v234
  %v265 = fadd <8 x double> %v261, %v263
  %v266 = fadd <8 x double> %v262, %v264
  %v267 = fadd <8 x double> %v265, %v266
  %v268 = shufflevector <8 x double> %v267, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v269 = fadd <8 x double> %v267, %v268
  %v270 = shufflevector <8 x double> %v269, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v271 = fadd <8 x double> %v269, %v270
  %v272 = shufflevector <8 x double> %v271, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v273 = fadd <8 x double> %v271, %v272
  %v274 = extractelement <8 x double> %v273, i32 0
  %v275 = fadd double %v136, %v274
  store double %v275, ptr %v123
  %v276 = add nsw i64 %v133, 1
  store i64 %v276, ptr %v130
  br label %b131
b132:
  %v277 = load double, ptr %v123
  %v278 = mul i64 %v106, 2408
  %v279 = getelementptr i8, ptr %v6, i64 %v278
  %v280 = load double, ptr %v279, align 1
  %v281 = getelementptr i8, ptr %v83, i64 %v120
  %v282 = fsub double %v122, %v277
  %v283 = fdiv double %v282, %v280
  store double %v283, ptr %v281, align 1
  %v284 = add nsw i64 %v106, 1
  store i64 %v284, ptr %v103
  br label %b104
b105:
  call void @thalweg_retain(i64 %v74)
  %v285 = getelementptr i8, ptr %v3, i64 144
  store i64 %v74, ptr %v285
  %v286 = getelementptr i8, ptr %v3, i64 152
  store ptr %v83, ptr %v286
  %v287 = getelementptr i8, ptr %v3, i64 160
  store i64 300, ptr %v287
  %v288 = getelementptr i8, ptr %v3, i64 168
  store i64 8, ptr %v288
  store i64 0, ptr %v0
  br label %b2
b289:
  br label %b2
b2:
  %v290 = load i64, ptr %v72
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
